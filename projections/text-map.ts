import { hashOf } from './hash.ts';

/** Callers choose the keys. This keeps them from choosing a key's slot, and nothing that can be read depends on it. */
const SALT = Math.floor(Math.random() * 2 ** 52);

/** One command looks the same key up several times over. */
let lastKey: string | undefined;
let lastHash = 0;

function hashOfKey(key: string): number {
  if (key !== lastKey) {
    const hash = hashOf(key, SALT);
    lastKey = key;
    lastHash = hash ^ (hash / 2 ** 32);
  }
  return lastHash;
}

/** What tables need of a Map. */
export interface MapOfTexts<Value> {
  readonly size: number;
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
  keys(): IterableIterator<string>;
  values(): IterableIterator<Value>;
}

/** The places of an entry's two values, after its key. */
type Column = 1 | 2;
const STRIDE = 3;

/**
 * Two Maps for task ids, of which a swarm may hold millions. A Map reads other keys to find that one is new, and all of
 * them whenever it grows, and each read misses the processor's caches. This keeps their hashes beside their slots. Its
 * two maps share those, so a key that has been looked up in one is at hand in the other.
 */
export class TextMaps {
  /** Keys that have a value in either map. */
  private size = 0;
  /** In the order in which their keys came to the first map. The second has no order. One that has left both maps is a gap. */
  private entries: unknown[] = [];
  /** Two numbers to a slot: one more than where an entry starts, or 0, and its key's hash. */
  private slots = new Int32Array(16);

  /** Ask for each once. Take what you need of its keys or values before you change either. */
  map<Value>(column: Column): MapOfTexts<Value> {
    const map = {
      size: 0,
      get: (key: string) => this.get(key, column) as Value | undefined,
      set: (key: string, value: Value): void => {
        if (this.set(key, column, value)) map.size++;
      },
      delete: (key: string): void => {
        if (this.delete(key, column)) map.size--;
      },
      keys: () => this.each(column, 0) as IterableIterator<string>,
      values: () => this.each(column, column) as IterableIterator<Value>,
    };
    return map;
  }

  private get(key: string, column: Column): unknown {
    const start = this.startAt(this.slotOf(key));
    return start < 0 ? undefined : this.entries[start + column];
  }

  /** True if the key is new to that map. */
  private set(key: string, column: Column, value: unknown): boolean {
    const { entries, slots } = this;
    const slot = this.slotOf(key);
    let start = this.startAt(slot);
    const hasEntry = start >= 0 && entries[start] !== undefined;
    const isNew = !hasEntry || entries[start + column] === undefined;
    if (!hasEntry || (isNew && column === 1)) {
      entries.push(key, undefined, hasEntry ? entries[start + 2] : undefined);
      if (hasEntry) entries.fill(undefined, start, start + STRIDE);
      else this.size++;
      start = entries.length - STRIDE;
      slots[slot] = start + 1;
      slots[slot + 1] = hashOfKey(key);
    }
    entries[start + column] = value;
    // Past two thirds of the slots.
    if (3 * (entries.length / STRIDE) > slots.length) this.rebuild();
    return isNew;
  }

  /** True if the key was in that map. */
  private delete(key: string, column: Column): boolean {
    const { entries, slots } = this;
    const start = this.startAt(this.slotOf(key));
    if (start < 0 || entries[start + column] === undefined) return false;
    entries[start + column] = undefined;
    if (entries[start + 1] !== undefined || entries[start + 2] !== undefined) return true;
    entries[start] = undefined;
    if (32 * --this.size + 64 < slots.length) this.rebuild();
    return true;
  }

  private *each(column: Column, offset: number): IterableIterator<unknown> {
    const { entries } = this;
    for (let start = 0; start < entries.length; start += STRIDE)
      if (entries[start + column] !== undefined) yield entries[start + offset];
  }

  /** Where a slot's entry starts; negative if it has none. */
  private startAt(slot: number): number {
    return (this.slots[slot] as number) - 1;
  }

  /** The slot of a key, or else the one that it would take: one that a key with its hash has left, or a free one. */
  private slotOf(key: string): number {
    const { entries, slots } = this;
    const hash = hashOfKey(key);
    const mask = slots.length - 2;
    let left: number | undefined;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const start = this.startAt(slot);
      if (start < 0) return left ?? slot;
      if (slots[slot + 1] !== hash) continue;
      if (entries[start] === key) return slot;
      if (entries[start] === undefined) left ??= slot;
    }
  }

  /** Closes the gaps, and makes room for at least a third as many again. */
  private rebuild(): void {
    const { entries, slots: old } = this;
    let places: Int32Array | undefined;
    if (entries.length > STRIDE * this.size) {
      places = new Int32Array(entries.length);
      this.entries = [];
      for (let start = 0; start < entries.length; start += STRIDE) {
        if (entries[start] === undefined) continue;
        places[start + 1] = this.entries.length + 1;
        this.entries.push(entries[start], entries[start + 1], entries[start + 2]);
      }
    }
    const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(2 * this.size + 8)));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      const place = (places ? places[old[from] as number] : old[from]) as number;
      if (place === 0) continue;
      const hash = old[from + 1] as number;
      let slot = (hash << 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = place;
      slots[slot + 1] = hash;
    }
    this.slots = slots;
  }
}
