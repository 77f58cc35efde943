import { Lineup } from './lineup.ts';
import type { Row, Rows } from './rows.ts';
import type { Ids } from './table.ts';

const [DOT, ZERO] = ['.'.charCodeAt(0), '0'.charCodeAt(0)];
const PARTS_OF_A_POSITION = 2 ** 16;

/** Reads an id such as `h12` or `i12.3`. Any other text gives some number too, at which there is no row with that id. */
function placeOf(id: string): number {
  let position = 0;
  for (let index = 1; index < id.length; index++) {
    const code = id.charCodeAt(index);
    if (code === DOT) return position + Number(id.slice(index + 1)) / PARTS_OF_A_POSITION;
    position = position * 10 + (code - ZERO);
  }
  return position;
}

/** Slots by ids that are a letter and a position in the log, and perhaps a dot and a number. They come in order. */
export class PositionMap implements Ids {
  private readonly slots = new Lineup<number>();
  private readonly hasId: (slot: number, id: string) => boolean;

  /** It keeps no ids, and reads them from the rows. */
  constructor(rows: Pick<Rows<Row>, 'at'>) {
    this.hasId = (slot, id) => rows.at(slot).id === id;
  }

  get size(): number {
    return this.slots.size;
  }

  get(id: string): number | undefined {
    return this.slots.find(placeOf(id), this.hasId, id);
  }

  set(id: string, slot: number): void {
    this.slots.add(placeOf(id), slot);
  }

  delete(id: string): void {
    const slot = this.get(id);
    if (slot !== undefined) this.slots.delete(placeOf(id), slot);
  }

  values(): IterableIterator<number> {
    return this.slots.from(Number.NEGATIVE_INFINITY);
  }
}
