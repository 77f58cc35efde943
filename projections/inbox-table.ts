import { Inbox, isPendingHandoff } from './inbox.ts';
import type { InboxItem } from './inboxes.ts';
import { type Layout, PackedRows } from './packed-rows.ts';
import { PositionMap } from './position-map.ts';
import { Table } from './table.ts';

/** An inbox as all but its table see it. */
export type InboxView = Readonly<Omit<Inbox, 'add' | 'noteRead' | 'remove'>>;

export const itemId = (position: number, index = 0): string => (index === 0 ? `i${position}` : `i${position}.${index}`);

const LAYOUT: Layout<InboxItem> = {
  pack(item, cells) {
    cells.put(item.position);
    // Most items are the first of their event, and their ids need not be kept.
    cells.put(item.id.includes('.') ? item.id : null);
    cells.put(item.member);
    cells.putTime(item.at);
    cells.put(item.kind);
    cells.put(item.eventType);
    cells.put(item.from);
    cells.put(item.text);
    cells.putList(item.taskIds, 1);
    cells.put(item.ref);
    cells.put(item.owed);
    cells.putTime(item.dueAt);
    cells.put(item.read);
    cells.put(item.weight);
  },
  unpack(cells) {
    const position = cells.take<number>();
    return {
      id: cells.take<string | null>() ?? itemId(position),
      member: cells.take(),
      position,
      at: cells.takeTime() as number,
      kind: cells.take(),
      eventType: cells.take(),
      from: cells.take(),
      text: cells.take(),
      taskIds: cells.takeList(1),
      ref: cells.take(),
      owed: cells.take(),
      dueAt: cells.takeTime(),
      read: cells.take(),
      weight: cells.take(),
    };
  },
};

const EMPTY: InboxView = new Inbox(new PackedRows(LAYOUT));

/** Every member's open items. */
export class InboxTable extends Table<InboxItem, 'ref'> {
  /** Only those that hold something. */
  private readonly inboxes = new Map<string, Inbox>();

  constructor() {
    const items = new PackedRows(LAYOUT);
    // A pending handoff knows its own item, which spares the busiest kind a place in a large map.
    super({ ref: (item) => (isPendingHandoff(item) ? null : item.ref) }, items, new PositionMap(items));
  }

  of(member: string): InboxView {
    return this.inboxes.get(member) ?? EMPTY;
  }

  /** The members who have any items. */
  holders(): IterableIterator<string> {
    return this.inboxes.keys();
  }

  markRead({ id }: InboxItem): void {
    const slot = this.handleOf(id) as number;
    const item = this.rows.at(slot);
    if (item.read) return;
    this.inboxes.get(item.member)?.noteRead(item, slot);
    this.rows.change(slot, { read: true });
  }

  protected override entered(item: InboxItem, slot: number): void {
    let inbox = this.inboxes.get(item.member);
    if (!inbox) {
      inbox = new Inbox(this.rows);
      this.inboxes.set(item.member, inbox);
    }
    inbox.add(item, slot);
  }

  protected override left(item: InboxItem, slot: number): void {
    const inbox = this.inboxes.get(item.member);
    inbox?.remove(item, slot);
    if (inbox?.count('all') === 0) this.inboxes.delete(item.member);
  }
}
