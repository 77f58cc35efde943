/** Callers choose what is hashed. These keep them from choosing its slot, and nothing that can be read depends on them. */
const [LOW_MIXER, HIGH_MIXER] = [(Math.random() * 2 ** 32) | 1, (Math.random() * 2 ** 32) | 1];

/**
 * Finds a number in a list that grows at its end and is cut at its start. It is a hash table of places in that list,
 * because a Map of a million such numbers takes five times the memory, all of which the garbage collector must walk.
 */
export class PrintFinder {
  private readonly prints: readonly number[];
  /**
   * Two numbers to a slot. The first is 0, or one more than a place in the list as it was before any cut. The second is
   * the low bits of the number there, so that a search passes over others without reading the list.
   */
  private readonly slots: Int32Array;
  private used = 0;
  private cut = 0;

  constructor(prints: readonly number[]) {
    this.prints = prints;
    this.slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(2 * prints.length + 8)));
    for (let index = 0; index < prints.length; index++) this.added(index);
  }

  /** The slots of numbers that were cut are never freed, so in time a finder must be made anew. */
  get isFull(): boolean {
    return this.used * 3 > this.slots.length;
  }

  /** The last place of a number in the list, or a negative one. */
  indexOf(print: number): number {
    return this.indexAt(this.slotOf(print));
  }

  added(index: number): void {
    const print = this.prints[index] as number;
    const slot = this.slotOf(print);
    if (this.slots[slot] === 0) this.used++;
    this.slots[slot] = index + this.cut + 1;
    this.slots[slot + 1] = print | 0;
  }

  removedFirst(count: number): void {
    this.cut += count;
  }

  private indexAt(slot: number): number {
    return (this.slots[slot] as number) - 1 - this.cut;
  }

  /** The slot that holds a number, or else the free one where it would go. */
  private slotOf(print: number): number {
    const { slots } = this;
    const [mask, low] = [slots.length - 2, print | 0];
    const mixed = Math.imul(low, LOW_MIXER) + Math.imul(print / 2 ** 32, HIGH_MIXER);
    for (let slot = (mixed >>> Math.clz32(mask)) & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot] === 0) return slot;
      if (slots[slot + 1] !== low) continue;
      const index = this.indexAt(slot);
      if (index >= 0 && this.prints[index] === print) return slot;
    }
  }
}
