import { hash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import type { Webhook } from 'standardwebhooks';
import { deciders } from '../../../projections/members.ts';
import type { OwedPage } from '../../../projections/pages.ts';
import type { Settings } from '../../domain/charter/settings.ts';
import { CallError } from '../../domain/errors.ts';
import type { Event } from '../../domain/events/index.ts';
import { pageRef } from '../../domain/events/pages.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/limits.ts';
import type { Host } from '../../engine/host.ts';
import type { Swarm } from '../../engine/swarm.ts';
import { FORMATS } from './formats.ts';
import { addressIn, PageError, post } from './post.ts';

export interface PagerOptions {
  host: Host;
  /** Where people reach the console. */
  publicUrl: string;
  signer: Promise<Webhook>;
  log: Logger;
}

const BACKOFF = {
  retries: Number.POSITIVE_INFINITY,
  minTimeout: SECOND_MS / 2,
  maxTimeout: MINUTE_MS,
  randomize: true,
};
/** A failure that may pass by itself is worth people's attention only once it has happened this often. */
const ATTEMPTS_BEFORE_TELLING = 3;
const CLOSING_MS = 2 * SECOND_MS;

const asksForPage = ({ data }: Event): boolean => 'page' in data && data.page;

/** The same on every attempt and every node, so that a receiver can drop a repeat. */
const idOf = (swarm: Swarm, { position, at, target }: OwedPage): string =>
  `msg_${hash('sha256', JSON.stringify([swarm.name, position, at, target])).slice(0, 32)}`;

/** The humans with unread news that pages through a target fail. */
const warnedOf = ({ state }: Swarm, target: string): string[] =>
  state.items
    .list('ref', pageRef(target))
    .filter(({ eventType }) => eventType === 'PageFailed')
    .map(({ member }) => member);

/**
 * Delivers the pages that the swarms of this process owe. What is owed is a projection of the log, and a delivery is
 * logged after it happened, so a page outlives any crash and may come twice.
 */
export class Pager {
  private readonly options: PagerOptions;
  private readonly stopping = new AbortController();
  private readonly stopListening: () => void;
  private readonly checkedSettings = new WeakMap<Swarm, Settings>();
  private readonly underWay = new WeakSet<OwedPage>();
  /** The latest attempt at each target. The next waits for it, so that a receiver gets one request at a time. */
  private readonly turns = new Map<string, Promise<void>>();

  constructor(options: PagerOptions) {
    this.options = options;
    // Every page that waits for a retry listens to this signal.
    setMaxListeners(0, this.stopping.signal);
    this.stopListening = options.host.onSaved((swarm, events) => this.review(swarm, events));
    for (const swarm of options.host.swarms()) this.review(swarm, []);
  }

  /** Gives the attempts that have begun a moment to end, so that the next start does not repeat them. */
  async close(): Promise<void> {
    this.stopListening();
    await Promise.race([Promise.all(this.turns.values()), sleep(CLOSING_MS, undefined, { ref: false })]);
    this.stopping.abort();
  }

  private review(swarm: Swarm, events: Event[]): void {
    const { settings, pages } = swarm.state;
    const isNew = this.checkedSettings.get(swarm) !== settings;
    if (isNew) {
      this.checkedSettings.set(swarm, settings);
      this.checkTargets(swarm);
    }
    if (pages.size === 0 || !(isNew || events.some(asksForPage))) return;
    for (const owed of pages.values()) {
      if (this.underWay.has(owed)) continue;
      this.underWay.add(owed);
      this.deliver(swarm, owed).catch((error) => {
        // A swarm that has closed is served by its next writer, which finds the page still owed.
        if (error instanceof CallError || this.stopping.signal.aborted) return;
        this.options.log.error({ err: error, swarm: swarm.name }, 'A page could not be made.');
      });
    }
  }

  private checkTargets({ name: swarm, state }: Swarm): void {
    const { log } = this.options;
    const { pages } = state.settings;
    const faults = pages.flatMap(({ urlFrom }) => {
      const address = addressIn(urlFrom);
      return typeof address === 'string' ? `${urlFrom}: ${address}` : [];
    });
    if (faults.length === pages.length) {
      const why = faults.join('; ') || 'its charter has no `pages`';
      log.warn(
        { swarm },
        `The swarm ${swarm} has nowhere to page (${why}). Nobody is told of a blocker until they look.`,
      );
    } else if (faults.length > 0) {
      log.warn({ swarm }, `Some pages of the swarm ${swarm} cannot be sent (${faults.join('; ')}).`);
    }
  }

  private async deliver(swarm: Swarm, owed: OwedPage): Promise<void> {
    const address = addressIn(owed.target);
    // Only a new start can change a variable, and that start tries again.
    if (typeof address === 'string') return this.tellOfFailure(swarm, owed, address);
    let told = false;
    await pRetry(() => this.inTurn(owed.target, () => this.attempt(swarm, owed, address)), {
      ...BACKOFF,
      signal: this.stopping.signal,
      onFailedAttempt: ({ error, attemptNumber }) => {
        if (!(error instanceof PageError) || this.stopping.signal.aborted) throw error;
        if (told || (error.passing && attemptNumber < ATTEMPTS_BEFORE_TELLING)) return;
        told = true;
        this.tellOfFailure(swarm, owed, error.message);
      },
    });
  }

  private inTurn(target: string, attempt: () => Promise<void>): Promise<void> {
    const turn = Promise.resolve(this.turns.get(target)).then(attempt);
    const waitAsAsked = ({ retryAfterMs = 0 }: PageError) =>
      retryAfterMs > 0 ? sleep(Math.min(retryAfterMs, BACKOFF.maxTimeout), undefined, { ref: false }) : undefined;
    this.turns.set(target, turn.catch(waitAsAsked));
    return turn;
  }

  private async attempt(swarm: Swarm, owed: OwedPage, address: URL): Promise<void> {
    const { publicUrl, log } = this.options;
    const signer = await this.options.signer;
    const { name, state } = swarm;
    const { escalation, target } = owed;
    const format = state.settings.pages.find(({ urlFrom }) => urlFrom === target)?.format;
    if (!format || state.pages.get(owed.id) !== owed) return;
    const link = `${publicUrl}/#/escalations/${escalation}?swarm=${encodeURIComponent(name)}`;
    const message = FORMATS[format]({ swarm: name, owed, escalation: state.escalations.need(escalation), link });
    await swarm.saved();
    // Records nothing, and throws if this process no longer writes the swarm.
    swarm.record([]);

    await post(address, idOf(swarm, owed), message, signer, this.stopping.signal);
    log.info({ swarm: name, escalation, target }, 'A page was sent.');
    const data = { escalation, target, owedFrom: owed.position, notify: warnedOf(swarm, target) };
    swarm.record([{ type: 'PageSent', data }]);
  }

  private tellOfFailure(swarm: Swarm, { escalation, target }: OwedPage, cause: string): void {
    this.options.log.error({ swarm: swarm.name, escalation, target }, `A page could not be sent: ${cause}.`);
    const warned = warnedOf(swarm, target);
    const notify = deciders(swarm.state).filter((human) => !warned.includes(human));
    swarm.record([{ type: 'PageFailed', data: { escalation, target, cause, notify } }]);
  }
}
