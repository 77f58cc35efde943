import type { z } from 'zod';
import type { Member } from '../../../projections/members.ts';
import type { RowKind, RowsByKind, State } from '../../../projections/state.ts';
import type { Draft, Event } from '../../domain/events/index.ts';
import type { Fault, NextCall, Refusal, RefusalCode } from '../../domain/refusal.ts';
import { listed } from '../../domain/text.ts';

/** What has left memory, for the rule whose command names it. */
export interface Records {
  /** The row as it last closed. A member is found whatever its letter case. */
  closed<Kind extends RowKind>(kind: Kind, id: string): RowsByKind[Kind] | undefined;
  event(position: number): Event | undefined;
}

/** All that a rule may know besides the state and its input. */
export interface Context<Actor = Member> {
  actor: Actor;
  now: number;
  /** The call as it was made, for a refusal that suggests making it again. */
  call: NextCall;
  incarnation: number | null;
  records: Records;
  /** Makes a token for a member, outside the rule, and gives back its hash. */
  mint(member: string): string;
}

/** A refusal may have events of its own, such as the loop that it stops. */
export interface Refused {
  refusal: Refusal;
  events?: Draft[];
}

export type Outcome<Result> = { events: Draft[]; result: Result } | Refused;

/** The general conditions that a command may be exempt from. */
export type Gate = 'rateLimit' | 'boot' | 'quarantine' | 'silence';

interface Definition<Input extends z.ZodObject, Result, Actor> {
  /** For an agent that has never seen Warroom. */
  description: string;
  input: Input;
  exemptFrom?: readonly Gate[];
  /** False if the charter could never let this member make the call, so that clients need not offer it. */
  usableBy?(state: State, member: Member): boolean;
  /** Pure. The result is stored with a keyed call, so it holds ids and little else. */
  decide(state: State, input: z.output<Input>, context: Context<Actor>): Outcome<Result>;
}

export type Command<Input extends z.ZodObject = z.ZodObject, Result = unknown> =
  ({ caller: 'member' } & Definition<Input, Result, Member>) | ({ caller: 'admin' } & Definition<Input, Result, null>);

export const defineCommand = <Input extends z.ZodObject, Result>(
  definition: Definition<Input, Result, Member>,
): Command<Input, Result> => ({ caller: 'member', ...definition });

export const defineAdminCommand = <Input extends z.ZodObject, Result>(
  definition: Definition<Input, Result, null>,
): Command<Input, Result> => ({ caller: 'admin', ...definition });

export const refuse = (
  code: RefusalCode,
  message: string,
  next: NextCall | null = null,
  faults: Fault[] = [],
): Refused => ({
  refusal: { code, message, next, faults },
});

export const isRefused = (value: object): value is Refused => 'refusal' in value;

export const next = (mutation: string, input: NextCall['input'] = {}): NextCall => ({ mutation, input });

/** The same call, with some of its input changed. */
export const again = ({ call }: Pick<Context, 'call'>, changes: NextCall['input']): NextCall =>
  next(call.mutation, { ...call.input, ...changes });

/** A value that is well formed, but wrong for this call. */
export const invalid = (path: string, message: string, instead: NextCall | null = null): Refused =>
  refuse('INVALID_INPUT', `${path} ${message}.`, instead, [{ path, line: null, message }]);

/** The way out of most refusals: put the matter to someone who can decide it. */
export const escalateInstead = (
  found: string,
  why: string,
  taskIds: readonly string[] = [],
  more: NextCall['input'] = {},
) => next('escalationRaise', { severity: 'ATTENTION', found, why, taskIds: [...taskIds], ...more });

/** Waiting for news, such as a decision. */
export const awaitInbox = (): NextCall => next('inboxRead', { wait: '30s' });

/** An open row, or else the closed one. */
export const findRow = <Kind extends RowKind>(
  state: State,
  { records }: Pick<Context, 'records'>,
  kind: Kind,
  id: string,
) => state.table(kind).get(id) ?? records.closed(kind, id);

const IDS_HINTED = 5;

/** Ends the refusal of an unknown id with those that the caller may have meant. */
export const waitingHint = (first: (most: number) => string[], count: number): string =>
  count > 0 ? ` Waiting for you: ${listed(first(IDS_HINTED), IDS_HINTED, count)}.` : '';
