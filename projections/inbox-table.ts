import { Inbox, isPendingHandoff } from './inbox.ts';
import type { InboxItem } from './inboxes.ts';
import { RowsByPosition } from './rows.ts';
import { Table } from './table.ts';

/** An inbox as all but its table see it. */
export type InboxView = Readonly<Omit<Inbox, 'add' | 'noteRead' | 'remove'>>;

const EMPTY: InboxView = new Inbox();

/** Every member's open items. */
export class InboxTable extends Table<InboxItem, 'ref'> {
  /** Only those that hold something. */
  private readonly inboxes = new Map<string, Inbox>();

  constructor() {
    // A pending handoff knows its own item, which spares the busiest kind a place in a large map.
    super({ ref: (item) => (isPendingHandoff(item) ? null : item.ref) }, new RowsByPosition());
  }

  of(member: string): InboxView {
    return this.inboxes.get(member) ?? EMPTY;
  }

  /** The members who have any items. */
  holders(): IterableIterator<string> {
    return this.inboxes.keys();
  }

  markRead(item: InboxItem): void {
    if (!item.read) this.inboxes.get(item.member)?.noteRead(item);
    item.read = true;
  }

  override add(item: InboxItem): InboxItem {
    super.add(item);
    let inbox = this.inboxes.get(item.member);
    if (!inbox) {
      inbox = new Inbox();
      this.inboxes.set(item.member, inbox);
    }
    inbox.add(item);
    return item;
  }

  override remove(item: InboxItem | undefined): void {
    if (!item) return;
    super.remove(item);
    const inbox = this.inboxes.get(item.member);
    inbox?.remove(item);
    if (inbox?.count('all') === 0) this.inboxes.delete(item.member);
  }
}
