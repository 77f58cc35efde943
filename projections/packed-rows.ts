import type { Row, Rows } from './rows.ts';

/** How one kind of row is packed. Both functions go through its fields in the same order, from its position on. */
export interface Layout<R> {
  pack(row: R, cells: Cells): void;
  unpack(cells: Cells): R;
}

/** Times have an array of their own, since among other values each would be an object on the heap. */
interface Sheet {
  values: unknown[];
  times: number[];
}

const blankSheet = (values: number, times: number): Sheet => ({
  values: new Array(values).fill(undefined),
  times: new Array(times).fill(Number.NaN),
});

/** Writes or reads the fields of one row, in turn. */
export class Cells {
  nextValue = 0;
  nextTime = 0;
  private values: unknown[] = [];
  private times: number[] = [];

  moveTo({ values, times }: Sheet, value: number, time: number): this {
    this.values = values;
    this.times = times;
    this.nextValue = value;
    this.nextTime = time;
    return this;
  }

  put(value: unknown): void {
    this.values[this.nextValue++] = value;
  }

  take<Value>(): Value {
    return this.values[this.nextValue++] as Value;
  }

  putTime(time: number | null): void {
    this.times[this.nextTime++] = time ?? Number.NaN;
  }

  takeTime(): number | null {
    const time = this.times[this.nextTime++] as number;
    return Number.isNaN(time) ? null : time;
  }

  /** A list that fits its room is kept without its array. */
  putList(list: readonly string[], room: number): void {
    if (list.length > room) this.put(list);
    else this.put(list[0]);
    for (let index = 1; index < room; index++) this.put(list[index]);
  }

  takeList(room: number): string[] {
    const first = this.take<string[] | string | undefined>();
    const list = typeof first === 'string' ? [first] : (first ?? []);
    for (let index = 1; index < room; index++) {
      const item = this.take<string | undefined>();
      if (item !== undefined && typeof first === 'string') list.push(item);
    }
    return list;
  }
}

interface Page extends Sheet {
  readonly firstSlot: number;
  /** Its lines that hold no row. */
  free: number[];
}

const MOST_FIELDS = 64;
const PAGE_BITS = 8;
const PAGE_LINES = 2 ** PAGE_BITS;
const LINES = Array.from({ length: PAGE_LINES }, (_, index) => PAGE_LINES - 1 - index);

/**
 * Rows of which a swarm may hold millions, as lines in a few large arrays. As objects, with those of their lists and
 * times, they would take three times the memory, and the garbage collector would copy and mark each one.
 *
 * A row that is read is a copy, and stays as it was when the table changes. So its type should be read-only.
 */
export class PackedRows<R extends Row> implements Rows<R> {
  private readonly layout: Layout<R>;
  private readonly cells = new Cells();
  /** How many of each a line has, as its first row shows. */
  private readonly width = { values: 0, times: 0 };
  private readonly pages: Page[] = [];
  /** Those with free lines. New rows go to the last. Of those that are empty, only that one keeps its arrays. */
  private readonly roomy: Page[] = [];
  /** One command asks for the same row many times over. */
  private lastSlot = -1;
  private last: R | undefined;

  constructor(layout: Layout<R>) {
    this.layout = layout;
  }

  add(row: R): number {
    const page = this.roomy.at(-1) ?? this.addPage();
    if (page.values.length === 0) this.furnish(page, row);
    const slot = page.firstSlot + (page.free.pop() as number);
    if (page.free.length === 0) this.roomy.pop();
    this.set(slot, row);
    return slot;
  }

  at(slot: number): R {
    if (slot !== this.lastSlot) {
      this.last = this.layout.unpack(this.cellsOf(slot));
      this.lastSlot = slot;
    }
    return this.last as R;
  }

  positionAt(slot: number): number {
    return this.cellsOf(slot).take();
  }

  *each(slots: IterableIterator<number>): IterableIterator<R> {
    for (const slot of slots) yield this.at(slot);
  }

  private set(slot: number, row: R): R {
    this.layout.pack(row, this.cellsOf(slot));
    this.lastSlot = slot;
    this.last = row;
    return row;
  }

  change(slot: number, changes: Partial<R>): R {
    // Spreading both into a new object takes several times as long.
    return this.set(slot, Object.assign(this.layout.unpack(this.cellsOf(slot)), changes));
  }

  delete(slot: number): void {
    const { roomy, width } = this;
    const [page, line] = [this.pages[slot >>> PAGE_BITS] as Page, slot % PAGE_LINES];
    if (slot === this.lastSlot) this.lastSlot = -1;
    page.values.fill(undefined, line * width.values, (line + 1) * width.values);
    if (page.free.push(line) === 1) {
      const former = roomy.at(-1);
      roomy.push(page);
      if (former) this.stripIfEmpty(former);
    } else if (page !== roomy.at(-1)) this.stripIfEmpty(page);
  }

  private cellsOf(slot: number): Cells {
    const line = slot % PAGE_LINES;
    return this.cells.moveTo(this.pages[slot >>> PAGE_BITS] as Page, line * this.width.values, line * this.width.times);
  }

  private addPage(): Page {
    const page = { firstSlot: this.pages.length * PAGE_LINES, values: [], times: [], free: [] };
    this.pages.push(page);
    this.roomy.push(page);
    return page;
  }

  private furnish(page: Page, sample: R): void {
    const { cells, width } = this;
    if (width.values === 0) {
      this.layout.pack(sample, cells.moveTo(blankSheet(MOST_FIELDS, MOST_FIELDS), 0, 0));
      [width.values, width.times] = [cells.nextValue, cells.nextTime];
    }
    Object.assign(page, blankSheet(PAGE_LINES * width.values, PAGE_LINES * width.times), { free: [...LINES] });
  }

  private stripIfEmpty(page: Page): void {
    if (page.free.length === PAGE_LINES) Object.assign(page, { values: [], times: [], free: [] });
  }
}
