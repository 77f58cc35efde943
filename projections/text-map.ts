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

/**
 * A Map for task ids, of which a swarm may hold millions. A Map reads other keys to find that one is new, and all of
 * them whenever it grows, and each read misses the processor's caches. This keeps their hashes beside their slots.
 */
export class TextMap<Value> implements MapOfTexts<Value> {
  size = 0;
  /** A key and its value, in turn, in the order in which they came. One that has left is a gap. */
  private entries: (string | Value | undefined)[] = [];
  /** Two numbers to a slot: the place of a value in `entries`, or 0, and its key's hash. */
  private slots = new Int32Array(16);

  get(key: string): Value | undefined {
    const place = this.slots[this.slotOf(key)] as number;
    return place === 0 ? undefined : (this.entries[place] as Value | undefined);
  }

  set(key: string, value: Value): void {
    const { entries, slots } = this;
    const slot = this.slotOf(key);
    const place = slots[slot] as number;
    if (place !== 0 && entries[place - 1] !== undefined) {
      entries[place] = value;
      return;
    }
    slots[slot] = entries.push(key, value) - 1;
    slots[slot + 1] = hashOfKey(key);
    this.size++;
    if (3 * entries.length > 2 * slots.length) this.rebuild();
  }

  delete(key: string): void {
    const { entries, slots } = this;
    const place = slots[this.slotOf(key)] as number;
    if (place === 0 || entries[place - 1] === undefined) return;
    entries[place - 1] = entries[place] = undefined;
    if (32 * --this.size + 64 < slots.length) this.rebuild();
  }

  /** Take what you need before you set or delete any. */
  keys(): IterableIterator<string> {
    return this.column(0) as IterableIterator<string>;
  }

  values(): IterableIterator<Value> {
    return this.column(1) as IterableIterator<Value>;
  }

  private *column(offset: number): IterableIterator<string | Value | undefined> {
    const { entries } = this;
    for (let place = 0; place < entries.length; place += 2)
      if (entries[place] !== undefined) yield entries[place + offset];
  }

  /** The slot of a key, or else the one that it would take: one that a key with its hash has left, or a free one. */
  private slotOf(key: string): number {
    const { entries, slots } = this;
    const [hash, mask] = [hashOfKey(key), slots.length - 2];
    let left: number | undefined;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const place = slots[slot] as number;
      if (place === 0) return left ?? slot;
      if (slots[slot + 1] !== hash) continue;
      if (entries[place - 1] === key) return slot;
      if (entries[place - 1] === undefined) left ??= slot;
    }
  }

  /** Closes the gaps, and makes room for at least a third as many again. */
  private rebuild(): void {
    const { entries, slots: old } = this;
    let places: Int32Array | undefined;
    if (entries.length > 2 * this.size) {
      places = new Int32Array(entries.length);
      this.entries = [];
      for (let place = 1; place < entries.length; place += 2)
        if (entries[place - 1] !== undefined) places[place] = this.entries.push(entries[place - 1], entries[place]) - 1;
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
