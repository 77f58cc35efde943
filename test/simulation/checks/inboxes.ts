import { ensure } from '../violation.ts';
import type { Model } from './model.ts';

/** News reaches those whom it concerns, and stays until they read it. */
export class Inboxes {
  /** For each member, the positions of the events that it must have unread. */
  readonly unread = new Map<string, Set<number>>();
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }

  MemberJoined({ data }): void {
    this.unread.set(data.member, new Set());
  }

  MemberRetired({ data }): void {
    this.unread.delete(data.member);
  }

  InboxRead({ actor, data }): void {
    ensure(new Set(data.read).size === data.read.length, 'a reading has each item once', data);
    for (const id of data.read) this.unread.get(actor).delete(Number.parseInt(id.slice(1), 10));
  }

  MemberIdled(event): void {
    ensure(this.unread.get(event.actor).size === 0, 'nobody idles with unread news', event);
  }

  MessageSent(event): void {
    this.tell([event.data.to], event);
  }

  TaskDelegated = this.MessageSent;
  TaskReassigned = this.MessageSent;

  HandoffDeclined(event): void {
    this.tell([event.data.from], event);
  }

  LeaseGranted(event): void {
    this.tell([event.data.member], event);
  }

  EscalationResolved(event): void {
    this.tell(this.model.escalations.all.get(event.data.id).raisers, event);
  }

  private tell(names: Iterable<string>, { actor, position }): void {
    for (const name of names) if (name !== actor) this.unread.get(name)?.add(position);
  }
}
