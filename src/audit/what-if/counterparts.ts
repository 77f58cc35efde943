import type { Event } from '../../domain/events/index.ts';
import { SECOND_MS } from '../../domain/limits.ts';

type Side = 'real' | 'trial';
type Raising = Event<'EscalationRaised'>;

interface Unpaired {
  event: Raising;
  resolvedAt: number | null;
}

/** Timers ring at slightly different moments on the two sides, so one may resolve what the other is about to raise. */
const SAME_MOMENT_MS = 2 * SECOND_MS;
const NEW_ID_TYPES = new Set(['HandoffSent', 'NoticeSent', 'EscalationRaised', 'EscalationReported']);

/** What two escalations share if they are the same problem. The engine's own words hold ids and times, which differ. */
const problemOf = ({ data: { trigger, severity, about, raisedBy, taskIds, found, waits } }: Raising): string =>
  JSON.stringify([
    trigger,
    severity,
    about,
    raisedBy,
    taskIds,
    raisedBy && found,
    waits.map((wait) => wait.resource).sort(),
  ]);

/** Which handoff, notice or escalation of a trial stands for which real one, and which escalations have no counterpart. */
export class Counterparts {
  private readonly after: number;
  private readonly trialIds = new Map<string, string>();
  private readonly unpaired = { real: new Map<string, Unpaired>(), trial: new Map<string, Unpaired>() };
  /** The latest escalation for each problem that may yet get a counterpart. */
  private readonly waiting = { real: new Map<string, Unpaired>(), trial: new Map<string, Unpaired>() };

  /** All that is from before the position `after` is common to both sides. */
  constructor(after: number) {
    this.after = after;
  }

  /** Undefined if the trial never had it. */
  trialId(realId: string): string | undefined {
    return Number(realId.replace(/^\D+/, '')) <= this.after ? realId : this.trialIds.get(realId);
  }

  /** Pairs what one call made on each side. */
  pairCall(real: readonly Event[], trial: readonly Event[]): void {
    const idIn = (events: readonly Event[]) =>
      (events.find(({ type, actor }) => actor !== null && NEW_ID_TYPES.has(type))?.data as { id?: string })?.id;
    const [realId, trialId] = [idIn(real), idIn(trial)];
    if (realId && trialId && !this.trialIds.has(realId)) this.trialIds.set(realId, trialId);
  }

  note(side: Side, event: Event): void {
    if (event.type === 'EscalationRaised') this.raised(side, event);
    else if (event.type === 'EscalationResolved') {
      const alone = this.unpaired[side].get(event.data.id);
      if (alone) alone.resolvedAt = event.at;
    } else if (side === 'real' && (event.type === 'HandoffAccepted' || event.type === 'HandoffDeclined')) {
      this.trialIds.delete(event.data.id);
    }
  }

  /** The escalations that only one side raised, oldest first. */
  only(side: Side): Raising[] {
    return Array.from(this.unpaired[side].values(), ({ event }) => event);
  }

  private raised(side: Side, event: Raising): void {
    const other = side === 'real' ? 'trial' : 'real';
    const problem = problemOf(event);
    const counterpart = this.waiting[other].get(problem);
    if (counterpart && event.at - (counterpart.resolvedAt ?? event.at) <= SAME_MOMENT_MS) {
      this.waiting[other].delete(problem);
      this.unpaired[other].delete(counterpart.event.data.id);
      const [real, trial] = side === 'real' ? [event, counterpart.event] : [counterpart.event, event];
      this.trialIds.set(real.data.id, trial.data.id);
      return;
    }
    const alone = { event, resolvedAt: null };
    this.unpaired[side].set(event.data.id, alone);
    this.waiting[side].set(problem, alone);
  }
}
