import { Lineup } from './lineup.ts';
import type { MapOfTexts } from './text-map.ts';

export interface Row {
  id: string;
}

/** A copy of so many rows at most. */
export function firstOf<R>(rows: Iterable<R>, most: number): R[] {
  const found: R[] = [];
  for (const row of rows) {
    if (found.length >= most) break;
    found.push(row);
  }
  return found;
}

/** How a table keeps its rows by id. */
export interface Rows<R extends Row> {
  readonly size: number;
  get(id: string): R | undefined;
  /** Takes a row whose id it does not have. */
  add(row: R): void;
  delete(row: R): void;
  values(): IterableIterator<R>;
}

/** For any ids. The order is that in which the rows came. */
export class RowsById<R extends Row> implements Rows<R> {
  private readonly rows: MapOfTexts<R>;
  /** One command asks for the same row many times over. */
  private lastId: string | undefined;
  private last: R | undefined;

  constructor(rows: MapOfTexts<R> = new Map()) {
    this.rows = rows;
  }

  get size(): number {
    return this.rows.size;
  }

  get(id: string): R | undefined {
    if (id !== this.lastId) {
      this.lastId = id;
      this.last = this.rows.get(id);
    }
    return this.last;
  }

  add(row: R): void {
    this.lastId = row.id;
    this.last = row;
    this.rows.set(row.id, row);
  }

  delete({ id }: R): void {
    this.lastId = this.last = undefined;
    this.rows.delete(id);
  }

  values(): IterableIterator<R> {
    return this.rows.values();
  }
}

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

const hasId = (row: Row, id: string): boolean => row.id === id;

/** For ids that are a letter and a position in the log, and perhaps a dot and a number. They come in order. */
export class RowsByPosition<R extends Row> implements Rows<R> {
  private readonly rows = new Lineup<R>((row) => placeOf(row.id));

  get size(): number {
    return this.rows.size;
  }

  get(id: string): R | undefined {
    return this.rows.find(placeOf(id), hasId, id);
  }

  add(row: R): void {
    this.rows.add(row);
  }

  delete(row: R): void {
    this.rows.delete(row);
  }

  values(): IterableIterator<R> {
    return this.rows[Symbol.iterator]();
  }
}
