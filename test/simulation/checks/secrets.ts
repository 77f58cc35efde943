import { mayReadEvent } from '../../../src/rules/kernel/access.ts';
import { ensure, Violation } from '../violation.ts';
import type { Model } from './model.ts';

const SECRET = /<[^<>#]+#\d+>/g;
/** The member that these are about has been refused, and told to wait for the decision. */
const AWAITED_BY_SUBJECT = ['BUDGET_EXCEEDED', 'TRUST_BOUNDARY'];
const EVERYONE = { has: () => true };

const authorOf = (secret: string): string => secret.slice(1, secret.indexOf('#'));

/**
 * Follows each private text to wherever it turns up. Only its author's own calls widen the circle that may see it, so
 * a leak is caught whichever event, row or reply carries it.
 */
export class Secrets {
  private readonly model: Model;
  /** The circles are live: one grows when, say, an escalation moves. */
  private readonly circles = new Map<string, { has(name: string): boolean }[]>();

  constructor(model: Model) {
    this.model = model;
  }

  everyEvent(event): void {
    const body = JSON.stringify([event.data, event.call]);
    ensure(!body.includes('"wr.'), 'no token is logged', event);
    const secrets = body.match(SECRET);
    if (!secrets) return;
    const circle = event.actor === null ? undefined : this.circleOf(event);
    for (const secret of secrets) {
      if (circle && authorOf(secret) === event.actor) {
        this.circles.set(secret, [...(this.circles.get(secret) ?? []), circle]);
      }
    }
    for (const { name, readsAll } of this.model.roster.active()) {
      if (readsAll) continue;
      const mayRead = mayReadEvent({ id: name, readsAll }, event);
      if (mayRead) this.check(name, secrets, event);
      else ensure(name !== event.actor && name !== event.data.to, 'a member reads what it sent and received', event);
    }
  }

  /** For what a member is shown later, when it may no longer be one who reads everything. */
  checkShown(name: string, shown: string): void {
    const secrets = shown.match(SECRET);
    if (secrets && !this.model.roster.get(name)?.everReadAll) this.check(name, secrets, shown);
  }

  private check(name: string, secrets: string[], where: unknown): void {
    for (const secret of secrets) {
      if (authorOf(secret) === name || this.circles.get(secret)?.some((circle) => circle.has(name))) continue;
      throw new Violation('nobody reads what is not theirs', { name, secret, where });
    }
  }

  private circleOf({ type, data }) {
    const { work, escalations } = this.model;
    if (data.route === 'WAR_ROOM') return EVERYONE;
    if (type === 'EscalationResolved' && AWAITED_BY_SUBJECT.includes(data.trigger)) {
      return new Set([data.about, ...escalations.all.get(data.id).readers]);
    }
    if (type.startsWith('Escalation')) return escalations.all.get(data.id).readers;
    if (type === 'HandoffSent') return work.handoffs.get(data.id).readers;
    if (type === 'HandoffDeclined') return new Set([data.from, ...data.notify]);
    if (type === 'NoticeSent') return work.notices.get(data.id).readers;
    if (type === 'MessageSent') return new Set([data.to]);
    if (type === 'RunLogged') return new Set([data.member]);
    return undefined;
  }
}
