import { z } from 'zod';
import { counted, formatDuration } from '../text.ts';
import { actorOnly, type DataIn, defineEvent, noted } from './define.ts';
import { freeText, json, keyword, name, names, note, text, time } from './fields.ts';

export const probeRef = (member: string): string => `probe:${member}`;
export const restartRef = (member: string): string => `restart:${member}`;

const member = name;
const lastState = freeText(json, { searched: false });

/** A member's place in the charter. */
const memberSpec = {
  member,
  role: z.string(),
  cell: z.string().nullable(),
  human: z.boolean(),
  manager: name.nullable(),
  story: text.nullable(),
  /** Null puts no bound on scope. */
  scope: z.array(z.string()).nullable(),
  trust: z.number(),
  budget: z.strictObject({ amount: z.number(), per: time }).nullable(),
  silent: z.boolean(),
  readsAll: z.boolean(),
};
export type MemberSpec = DataIn<typeof memberSpec>;

export const memberEvents = {
  MemberJoined: defineEvent(
    { ...memberSpec, spawned: z.boolean(), expiresAt: time.nullable() },
    {
      audience: 'everyone',
      summary: ({ member, role, manager }) => `${member} joined as ${role}${manager ? `, under ${manager}` : ''}.`,
    },
  ),
  MemberChanged: defineEvent(memberSpec, {
    audience: 'everyone',
    summary: ({ member }) => `${member}'s place in the charter changed.`,
  }),
  /** `heir` takes over what the member owned or owed. */
  MemberRetired: defineEvent(
    { member, heir: name, reason: keyword(z.enum(['CALLED', 'EXPIRED', 'CHARTER'])) },
    {
      audience: 'everyone',
      summary: ({ member }) => `${member} retired.`,
    },
  ),
  MemberBooted: defineEvent(
    { incarnation: z.number() },
    {
      audience: 'everyone',
      summary: ({ incarnation }, actor) => `${actor} booted, as incarnation ${incarnation}.`,
    },
  ),
  MemberBriefed: defineEvent({}, { audience: 'everyone', summary: (_, actor) => `${actor} was briefed again.` }),
  HeartbeatReceived: defineEvent(
    { llmLatencyMs: time.optional(), busyFor: time.optional(), state: lastState.optional() },
    {
      audience: actorOnly,
      summary: ({ busyFor }, actor) =>
        `${actor} is alive${busyFor ? `, and busy for ${formatDuration(busyFor)}` : ''}.`,
    },
  ),
  MemberIdled: defineEvent({}, { audience: 'everyone', summary: (_, actor) => `${actor} went idle.` }),
  IdleDeferred: defineEvent(
    { unread: z.number() },
    {
      audience: actorOnly,
      summary: ({ unread }, actor) => `${actor} could not idle, with ${counted(unread, 'item')} unread.`,
    },
  ),
  LastStateSaved: defineEvent(
    { state: lastState },
    {
      audience: actorOnly,
      summary: (_, actor) => `${actor} left its last state.`,
    },
  ),
  MemberStopped: defineEvent(
    { parentLost: z.boolean() },
    {
      audience: ({ parentLost }) => (parentLost ? 'warRoom' : 'everyone'),
      summary: ({ parentLost }, actor) => `${actor} stopped${parentLost ? ', having lost its parent process' : ''}.`,
    },
  ),
  /** A call that left no event of its own, such as a retry, showed that the member still runs. */
  MemberSeen: defineEvent(
    { member },
    {
      audience: 'everyone',
      summary: ({ member }) => `${member} showed a sign of life.`,
    },
  ),
  MemberSuspected: defineEvent(
    { member },
    {
      audience: 'everyone',
      summary: ({ member }) => `${member} missed two heartbeats.`,
    },
  ),
  MemberDied: defineEvent(
    { member, cause: z.enum(['SILENCE', 'PROBE']), hadReports: z.boolean() },
    {
      audience: 'warRoom',
      summary: ({ member, cause }) =>
        `${member} is dead: it ${cause === 'PROBE' ? 'left a probe unread' : 'fell silent'}.`,
    },
  ),
  MemberRecovered: defineEvent(
    { member },
    {
      audience: 'warRoom',
      summary: ({ member }) => `${member} recovered.`,
    },
  ),
  MemberReparented: defineEvent(
    { member, from: name.nullable(), to: name.nullable() },
    {
      audience: 'warRoom',
      involves: ({ from, to }) => [from, to],
      summary: ({ member, from, to }) => `${member} now answers to ${to ?? 'nobody'}, in place of ${from ?? 'nobody'}.`,
    },
  ),
  /** `total` counts all whom the adopter now manages for others, so that one item can stand for a mass death. */
  ReportsAdopted: defineEvent(
    { member, from: name, total: z.number() },
    {
      audience: 'warRoom',
      involves: ({ from }) => [from],
      summary: ({ member, from }) => `${member} stands in for ${from}.`,
      delivery: ({ member, from, total }) => ({
        to: [member],
        kind: 'SIGNAL',
        ref: `adopted:${member}`,
        replaces: true,
        text: `${from} is down, so its reports answer to you until it recovers. You now stand in as manager of ${counted(total, 'member')}.`,
      }),
    },
  ),
  HelpCried: defineEvent(
    { member, note },
    {
      audience: 'warRoom',
      summary: ({ member, note }, actor) => `${actor} gets no answer from ${member}${noted(note)}`,
    },
  ),
  /** `by` is null for the probes that go on while a manager is dead. */
  ManagerProbed: defineEvent(
    { member, by: name.nullable(), note },
    {
      audience: 'warRoom',
      involves: ({ by }) => [by],
      summary: ({ member }) => `${member} was probed.`,
      delivery: ({ member, by, note }) => ({
        to: [member],
        from: by,
        kind: 'PROBE',
        ref: probeRef(member),
        replaces: true,
        text: `Reading this shows that you still answer your inbox. ${by ? `${by} cried for help${noted(note)}` : 'You are taken for dead.'}`,
      }),
    },
  ),
  RestartRequested: defineEvent(
    { member, note },
    {
      audience: 'warRoom',
      summary: ({ member, note }, actor) => `${actor} asked for ${member} to be restarted${noted(note)}`,
      delivery: ({ member, note }, actor) => ({
        to: [member],
        kind: 'SIGNAL',
        ref: restartRef(member),
        replaces: true,
        text: `${actor} asks you to restart${noted(note)}`,
      }),
    },
  ),
  /** `notify` has the member, and the humans: nobody else can release it. */
  MemberQuarantined: defineEvent(
    { member, note, notify: names },
    {
      audience: 'warRoom',
      summary: ({ member, note }, actor) => `${actor} quarantined ${member}${noted(note)}`,
      delivery: ({ member, note, notify }, actor) => ({
        to: notify,
        kind: 'SIGNAL',
        text: `${member} is in quarantine, and must do no work until a human releases it. ${actor} put it there${noted(note)}`,
      }),
    },
  ),
  MemberReleased: defineEvent(
    { member, note },
    {
      audience: 'warRoom',
      summary: ({ member, note }, actor) => `${actor} released ${member} from quarantine${noted(note)}`,
      delivery: ({ member, note }, actor) => ({
        to: [member],
        kind: 'SIGNAL',
        text: `${actor} released you from quarantine${noted(note)}`,
      }),
    },
  ),
  LoggerAppointed: defineEvent(
    { member },
    {
      audience: 'warRoom',
      summary: ({ member }, actor) => `${actor} made ${member} the logger.`,
      delivery: ({ member }) => ({
        to: [member],
        kind: 'SIGNAL',
        text: 'You are now the logger. You get a digest of each incident, and keep the run log for overwhelmed members.',
      }),
    },
  ),
  LoggingDelegated: defineEvent(
    { member, to: name },
    {
      audience: 'warRoom',
      summary: ({ member, to }) => `${to} keeps the run log for ${member}.`,
      delivery: ({ member, to }) => ({
        to: [to],
        kind: 'SIGNAL',
        ref: `logging:${member}`,
        replaces: true,
        text: `${member} is overwhelmed. You may call runLog with onBehalfOf: ${JSON.stringify(member)} until it recovers.`,
      }),
    },
  ),
  LoggingResumed: defineEvent(
    { member },
    {
      audience: 'warRoom',
      summary: ({ member }) => `${member} keeps its own run log again.`,
    },
  ),
};
