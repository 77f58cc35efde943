import { isDeepStrictEqual } from 'node:util';
import { CallError } from '../../../src/domain/errors.ts';
import { DAY_MS } from '../../../src/domain/limits.ts';
import type { Refusal } from '../../../src/domain/refusal.ts';
import { hashToken } from '../../../src/domain/token.ts';
import type { Answer, Swarm } from '../../../src/engine/swarm.ts';
import { COMMANDS } from '../../../src/rules/index.ts';
import type { Reply } from '../../../src/rules/kernel/governor.ts';
import type { Model } from '../checks/model.ts';
import type { Journal } from '../journal.ts';
import type { Random } from '../random.ts';
import { ensure } from '../violation.ts';
import { hashAt, type Server } from './server.ts';

export interface Request {
  /** Null for the admin. */
  member: string | null;
  name: string;
  input: Record<string, unknown>;
  incarnation: number | null;
  /** The engine's latest answer, whether or not it reached the caller. */
  reply?: Reply;
  /** The first success that did reach it. */
  acknowledged?: Reply;
}

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));

/** Lists and defaults can be written in several ways, so only plain values that both give are compared. */
function isSameCall(first: Request, second: Request): boolean {
  const isPlain = (value: unknown): boolean => value !== undefined && typeof value !== 'object';
  const agrees = ([field, value]) => !isPlain(value) || !isPlain(second.input[field]) || second.input[field] === value;
  return first.name === second.name && Object.entries(first.input).every(agrees);
}

function checkAdvice(refusal: Refusal): void {
  if (!refusal.next) return;
  const { mutation, input } = refusal.next;
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
  ensure(COMMANDS[mutation]?.input.safeParse(given).success, 'the call that a refusal advises is well formed', refusal);
}

/** Carries calls to the swarm as the transports do, and holds it to each answer that it gives. */
export class Callers {
  readonly ids: string[] = [];
  unanswered = 0;
  private readonly random: Random;
  private readonly server: Server;
  private readonly model: Model;
  private readonly journal: Journal;
  /** Each member's token hashes, oldest first. */
  private readonly tokens = new Map<string, string[]>();
  /** The call that wrote each command, by its last event's hash. */
  private readonly causes = new Map<string, Request>();
  private readonly retryable: Request[] = [];

  constructor(random: Random, server: Server, model: Model, journal: Journal) {
    Object.assign(this, { random, server, model, journal });
  }

  identify(member: string, incarnation: number | null = null) {
    return this.holding(this.tokens.get(member)?.at(-1) ?? '', incarnation);
  }

  holding(tokenHash: string, incarnation: number | null) {
    const member = this.server.swarm.holderOf(tokenHash);
    return member && { member, tokenHash, incarnation };
  }

  hasToken(member: string): boolean {
    return this.identify(member) !== undefined;
  }

  send(request: Request): Request {
    const { swarm } = this.server;
    const { member, name, input, incarnation } = request;
    const oldToken = this.random.chance(0.02) && this.tokens.get(member)?.at(-2);
    const caller = oldToken ? this.holding(oldToken, incarnation) : this.identify(member, incarnation);
    if (member !== null && !caller) return request;

    this.journal.note('call', { member, name, input, incarnation });
    if (input.key && !request.reply) this.retryable.push(request);
    const answer = swarm.call(caller ?? null, name, input);
    this.server.noteNewEvents(caller && { tokenHash: caller.tokenHash, incarnation });
    this.unanswered++;
    const answered =
      answer instanceof Promise
        ? answer.then((late) => this.receive(swarm, request, late))
        : this.receive(swarm, request, answer);
    answered
      .catch((error) => {
        if (error instanceof CallError) this.journal.count('errors', error.code);
        else this.journal.fail(error);
      })
      .finally(() => this.unanswered--);
    return request;
  }

  /** Makes an earlier keyed call again, most often a recent one. */
  retry(): void {
    const request = this.random.pick(this.random.chance(0.7) ? this.retryable.slice(-5) : this.retryable);
    if (request) this.send(request);
  }

  private async receive(swarm: Swarm, request: Request, { reply, credentials }: Answer): Promise<void> {
    this.server.noteNewEvents();
    request.reply = reply;
    for (const { member, token } of credentials) {
      this.tokens.set(member, [...(this.tokens.get(member) ?? []), hashToken(token)]);
    }
    this.journal.note('reply', reply);
    const { position } = swarm.state.meta;
    const head = { position, hash: hashAt(swarm.aggregate, position) };
    if (reply.replayed === false) this.causes.set(hashAt(swarm.aggregate, reply.position), request);
    const retried = request.acknowledged;
    const now = swarm.clock();
    await swarm.saved();

    const { model, journal } = this;
    const written = head.position === 0 || this.server.store.records[head.position - 1]?.hash === head.hash;
    ensure(written && model.position >= head.position, 'a reply waits until all that it saw is durable', reply);
    if (retried) this.checkRetry(request, retried, reply, now);
    if (request.member !== null) model.secrets.checkShown(request.member, JSON.stringify(reply));
    if (reply.refusal) {
      journal.count('refusals', reply.refusal.code);
      checkAdvice(reply.refusal);
      return;
    }
    journal.count('commands', request.name);
    if (reply.replayed) journal.count('happenings', 'replayed call');
    else if (reply.result?.id ?? reply.result?.member) this.ids.push(reply.result.id ?? reply.result.member);
    if (!request.input.key) return;
    request.acknowledged ??= reply;
    const cause = this.causes.get(model.events.get(reply.position)?.hash);
    ensure(cause && isSameCall(cause, request), 'only the same call is answered from its key', reply);
    const end = model.events.get(reply.position)?.end;
    ensure(
      end?.key === request.input.key &&
        end.by === request.member &&
        isDeepStrictEqual(end.result, asStored(reply.result)),
      'an acknowledged call is in the log, with its result',
      reply,
    );
  }

  private checkRetry({ member }: Request, first: Reply, reply: Reply, now: number): void {
    const { events, roster } = this.model;
    const expired = now - events.get(first.position).at >= DAY_MS;
    if (expired || roster.get(member).joinedPosition > first.position || roster.get(member).retired) return;
    ensure(reply.replayed && reply.position === first.position, 'a retry gets the first result', { first, reply });
  }
}
