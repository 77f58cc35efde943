import type { LoggedEvent } from '../src/domain/codec.ts';
import { CallError } from '../src/domain/errors.ts';
import { deliveryOf, EVENT_TYPES, isEventType, membersOf, summaryOf } from '../src/domain/events/index.ts';
import { LIMITS } from '../src/domain/limits.ts';
import { nearest, preview } from '../src/domain/text.ts';
import { type EventQuery, tasksConcerned } from '../src/history/query.ts';
import type { View } from '../src/history/view.ts';
import { wordsOf } from '../src/history/words.ts';
import { gaugeCommands } from '../src/rules/escalations/gauges.ts';
import { messageCommands } from '../src/rules/work/messages.ts';
import { runCommands } from '../src/rules/work/runs.ts';
import { builder } from './kernel/builder.ts';
import { defineMutations } from './kernel/mutation.ts';
import { connection, connectionOf, newestFirstArg, paginationArgs, paginationOf } from './kernel/pagination.ts';
import { EventRef, findEvent, SwarmRef, spellingOf } from './kernel/refs.ts';

const dataOf = (event: LoggedEvent): object =>
  event.type === 'TokenIssued' ? { member: event.data.member } : event.data;

EventRef.implement({
  description: "One entry in a swarm's log.",
  fields: (t) => ({
    position: t.field({ type: 'Position', description: 'Its place in the log.', resolve: ({ row }) => row.position }),
    at: t.field({
      type: 'DateTime',
      description: 'When it happened. This never decreases along the log.',
      resolve: ({ row }) => row.at,
    }),
    type: t.string({ description: 'One of `eventTypes`.', resolve: ({ row }) => row.type }),
    actor: t.string({
      nullable: true,
      description: 'Whose call it came from. Null for the engine and the admin.',
      resolve: ({ row }) => row.actor,
    }),
    to: t.stringList({
      description: 'Whose inboxes it put something in.',
      resolve: ({ row }) => deliveryOf(row)?.to ?? [],
    }),
    members: t.stringList({ description: 'Everyone that it involves.', resolve: ({ row }) => membersOf(row) }),
    taskIds: t.idList({ description: 'The tasks that it concerns.', resolve: ({ row }) => tasksConcerned(row) }),
    causedBy: t.field({
      type: 'Position',
      nullable: true,
      description: 'The event that it followed from.',
      resolve: ({ row }) => row.causedBy,
    }),
    summary: t.string({ description: 'One line for a person.', resolve: ({ row }) => summaryOf(row) }),
    data: t.field({
      type: 'JSON',
      description: 'All that it records. Times and durations in it are in milliseconds.',
      resolve: ({ row }) => dataOf(row),
    }),
    hash: t.string({ description: 'Its link of the hash chain.', resolve: ({ row }) => row.hash }),
  }),
});

export const EventConnection = connectionOf(EventRef);

export const EventFilter = builder.inputType('EventFilter', {
  description: 'Which events are wanted. All that is given must hold.',
  fields: (t) => ({
    types: t.stringList({ description: 'Of one of these types.' }),
    member: t.string({ description: 'That involve this member.' }),
    taskId: t.id({ description: 'That concern this task.' }),
    since: t.field({ type: 'DateTime', description: 'At or after this time.' }),
    until: t.field({ type: 'DateTime', description: 'At or before this time.' }),
    text: t.string({ description: 'With all of these words in their text, in any order or letter case.' }),
    warRoom: t.boolean({ description: "That are, or are not, the war room's." }),
  }),
});

export function queryOf(view: View, filter: typeof EventFilter.$inferInput | null | undefined): EventQuery {
  const { types, member, taskId, since, until, text, warRoom } = filter ?? {};
  const unknown = types?.find((type) => !isEventType(type));
  if (unknown !== undefined) {
    const [closest] = nearest(preview(unknown), EVENT_TYPES);
    throw new CallError(
      'BAD_USER_INPUT',
      `There is no event type ${preview(unknown)}. ${closest ? `Did you mean ${closest}?` : 'See eventTypes.'}`,
    );
  }
  if ([member, taskId, text].some((value) => (value?.length ?? 0) > LIMITS.searchLength)) {
    throw new CallError('LIMIT_EXCEEDED', `A filter's values are limited to ${LIMITS.searchLength} characters.`);
  }
  if (text?.trim() && wordsOf(text).size === 0)
    throw new CallError('BAD_USER_INPUT', 'text must have a letter or a digit: only words are searched.');
  return {
    types: types ? [...new Set(types)] : undefined,
    member: member == null ? undefined : spellingOf(view, member),
    taskId: taskId?.trim(),
    since: since ?? undefined,
    until: until ?? undefined,
    text: text ?? undefined,
    warRoom: warRoom ?? undefined,
  };
}

builder.queryField('eventTypes', (t) =>
  t.stringList({ description: 'Every type of event.', resolve: () => EVENT_TYPES }),
);

builder.objectFields(SwarmRef, (t) => ({
  event: t.field({
    type: EventRef,
    nullable: true,
    description: 'One event.',
    args: { position: t.arg({ type: 'Position', required: true, description: 'Its position.' }) },
    resolve: (view, { position }) => findEvent(view, position),
  }),
  events: t.field({
    type: EventConnection,
    description: 'Search the log. It has every acknowledged event that the caller may read.',
    args: {
      filter: t.arg({ type: EventFilter, description: 'Which events.' }),
      newestFirst: newestFirstArg(t.arg),
      ...paginationArgs(t.arg, 100),
    },
    async resolve(view, { filter, ...page }) {
      const { after, newestFirst, most } = paginationOf(page);
      return connection(view, await view.events(queryOf(view, filter), after?.position, newestFirst, most), page);
    },
  }),
}));

defineMutations({ ...messageCommands, ...runCommands, ...gaugeCommands }, (t) => ({
  event: t.field({
    type: EventRef,
    nullable: true,
    description: 'What was logged.',
    resolve: ({ view, done }) => done && findEvent(view, done.result.position),
  }),
}));
