import { loggerOf, moderatorOf } from '../projections/members.ts';
import type { State } from '../projections/state.ts';
import { CallError } from '../src/domain/errors.ts';
import { EMPTY_HEAD } from '../src/domain/record.ts';
import type { View } from '../src/history/view.ts';
import { builder } from './kernel/builder.ts';
import { MemberRef, SwarmRef } from './kernel/refs.ts';

function chartered({ state }: View): State {
  if (state.meta.charterVersion > 0) return state;
  throw new CallError('BAD_USER_INPUT', 'The swarm did not exist yet at that point, so it had no members.');
}

SwarmRef.implement({
  description: 'A swarm, as it is or as it was. Lists hold only what the caller may read.',
  fields: (t) => ({
    name: t.string({ description: 'Its name.', resolve: ({ aggregate }) => aggregate.name }),
    position: t.field({
      type: 'Position',
      description: 'Its latest event.',
      resolve: ({ state }) => state.meta.position,
    }),
    at: t.field({
      type: 'DateTime',
      description: 'When its latest event happened.',
      resolve: ({ state }) => state.meta.at,
    }),
    hash: t.string({
      description: 'The head of its hash chain. Keep one elsewhere, to prove later that nothing was changed.',
      resolve: ({ aggregate, state }) => (aggregate.event(state.meta.position) ?? EMPTY_HEAD).hash,
    }),
    charter: t.string({
      nullable: true,
      description: "The charter's text. Null to a caller who may not read everything.",
      resolve: ({ state, reader }) => (reader.readsAll ? state.meta.charter : null),
    }),
    charterVersion: t.int({
      description: 'How many charters it has had.',
      resolve: ({ state }) => state.meta.charterVersion,
    }),
    constitution: t.string({
      description: 'What every member reads at boot.',
      resolve: ({ state }) => state.settings.constitution,
    }),
    limits: t.field({
      type: 'JSON',
      description: "The charter's limits, with durations in milliseconds.",
      resolve: ({ state }) => state.settings.limits,
    }),
    moderator: t.field({
      type: MemberRef,
      description: "Who gets the war room's escalations.",
      resolve: (view) => ({ view, row: moderatorOf(chartered(view)) }),
    }),
    logger: t.field({
      type: MemberRef,
      description: 'Who gets digests, and logs for overwhelmed members.',
      resolve: (view) => ({ view, row: loggerOf(chartered(view)) }),
    }),
  }),
});

builder.queryField('swarm', (t) =>
  t.field({
    type: SwarmRef,
    description: "The caller's swarm, now or as it was.",
    args: {
      name: t.arg.string({ description: 'Which swarm. Only the admin needs to say.' }),
      asOf: t.arg({
        type: 'Position',
        description: 'As it was once the event at this position, and all that came with it, had taken effect.',
      }),
      at: t.arg({ type: 'DateTime', description: 'As it was at this time.' }),
    },
    resolve(_, { name, asOf, at }, context) {
      const view = context.view(context.swarm(name));
      if (asOf != null && at != null) throw new CallError('BAD_USER_INPUT', 'Give asOf or at, not both.');
      return asOf != null ? view.past({ asOf }) : at != null ? view.past({ at }) : view;
    },
  }),
);
