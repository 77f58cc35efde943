import type { InboxItem } from './inboxes.ts';
import { Lineup } from './lineup.ts';
import { firstOf, type Rows } from './rows.ts';

/** `owed` is what must be answered by a time: handoffs and notices. */
export type Selection = 'all' | 'unread' | 'owed' | 'handoffs';

export interface Share {
  items: number;
  characters: number;
}

const NO_SHARE: Share = { items: 0, characters: 0 };

/** News of a handoff, such as its decline, is of the same kind and is not owed. */
export const isPendingHandoff = ({ kind, owed }: InboxItem): boolean => owed && kind === 'HANDOFF';

/** Slots of items, by their positions. */
type FacetRange = Lineup<number>;

/**
 * One member's open items, oldest first. An item lies on one shelf for good, and reading in order moves nothing. With a
 * list for each selection, a delivery would miss the processor's caches in every one of them.
 */
export class Inbox {
  /** The weight of all its items. */
  characters = 0;
  private readonly items: Rows<InboxItem>;
  private size = 0;
  private unread = 0;
  private owed = 0;
  private handoffs: FacetRange | undefined;
  private notices: FacetRange | undefined;
  private others: FacetRange | undefined;
  /** All items from this position on are unread. Those before it that are unread are in `passedOver` too. */
  private unreadFrom = 0;
  private passedOver: FacetRange | undefined;
  /** By sender. They are counted only once they have been asked for. */
  private shares: Map<string | null, Share> | undefined;

  constructor(items: Rows<InboxItem>) {
    this.items = items;
  }

  count(selection: Selection): number {
    if (selection === 'handoffs') return this.handoffs?.size ?? 0;
    return selection === 'all' ? this.size : selection === 'unread' ? this.unread : this.owed;
  }

  /** A live view: copy it before changing the items in it. */
  *where(selection: Selection, from = 0): IterableIterator<InboxItem> {
    if (selection === 'unread' && this.passedOver) yield* this.items.each(this.passedOver.from(from));
    const shelves = [this.handoffs];
    if (selection !== 'handoffs') shelves.push(this.notices, selection === 'owed' ? undefined : this.others);
    yield* this.items.each(Lineup.merged(shelves, selection === 'unread' ? Math.max(from, this.unreadFrom) : from));
  }

  /** A copy of a selection's first items. */
  list(selection: Selection, most = Number.POSITIVE_INFINITY): InboxItem[] {
    return this.count(selection) > 0 ? firstOf(this.where(selection), most) : [];
  }

  get oldestOwed(): InboxItem | undefined {
    return this.list('owed', 1)[0];
  }

  shareOf(sender: string): Share {
    if (!this.shares) {
      this.shares = new Map();
      for (const item of this.where('all')) this.share(item, 1);
    }
    return this.shares.get(sender) ?? NO_SHARE;
  }

  /** Takes an item that is no earlier than any that it has had. */
  add(item: InboxItem, slot: number): void {
    if (item.read) this.passUpTo(item.position, slot);
    else if (item.position < this.unreadFrom) this.passOver(item.position, slot);
    this.shelfOf(item).add(item.position, slot);
    this.tally(item, 1);
  }

  /** Notes that one of its unread items is being read. */
  noteRead({ position }: InboxItem, slot: number): void {
    if (position < this.unreadFrom) this.passedOver?.delete(position, slot);
    else this.passUpTo(position, slot);
    this.unread--;
  }

  remove(item: InboxItem, slot: number): void {
    this.shelfOf(item).delete(item.position, slot);
    if (!item.read && item.position < this.unreadFrom) this.passedOver?.delete(item.position, slot);
    this.tally(item, -1);
  }

  private passUpTo(readPosition: number, readSlot: number): void {
    for (const slot of Lineup.merged([this.handoffs, this.notices, this.others], this.unreadFrom)) {
      if (slot === readSlot) continue;
      const position = this.items.positionAt(slot);
      if (position > readPosition) break;
      this.passOver(position, slot);
    }
    this.unreadFrom = readPosition + 1;
  }

  private passOver(position: number, slot: number): void {
    this.passedOver ??= new Lineup();
    this.passedOver.add(position, slot);
  }

  private shelfOf(item: InboxItem): FacetRange {
    const name = isPendingHandoff(item) ? 'handoffs' : item.dueAt === null ? 'others' : 'notices';
    this[name] ??= new Lineup();
    return this[name];
  }

  private tally(item: InboxItem, sign: 1 | -1): void {
    this.size += sign;
    this.characters += sign * item.weight;
    if (!item.read) this.unread += sign;
    if (item.dueAt !== null) this.owed += sign;
    if (this.shares) this.share(item, sign);
  }

  private share({ from, weight }: InboxItem, sign: 1 | -1): void {
    const { items, characters } = this.shares?.get(from) ?? NO_SHARE;
    if (items + sign === 0) this.shares?.delete(from);
    else this.shares?.set(from, { items: items + sign, characters: characters + sign * weight });
  }
}
