import type { ObjectRef } from '@pothos/core';
import { type ChangedEscalation, type WhatIfReport, whatIf } from '../src/audit/what-if/index.ts';
import type { ChangedCall, Changes } from '../src/audit/what-if/run.ts';
import { CallError } from '../src/domain/errors.ts';
import { LIMITS } from '../src/domain/limits.ts';
import { formatDuration, parseDuration } from '../src/domain/text.ts';
import { readAhead } from '../src/engine/long-charters.ts';
import { builder, type SchemaTypes } from './kernel/builder.ts';
import { SwarmRef } from './kernel/refs.ts';
import { RefusalCodeEnum, SeverityEnum, TriggerEnum } from './kernel/scalars.ts';

const ChangedCallRef = builder.objectRef<ChangedCall>('ChangedCall').implement({
  description: 'A past call that a draft charter judges otherwise.',
  fields: (t) => ({
    position: t.expose('position', { type: 'Position', description: 'Where the log has it.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was made.' }),
    member: t.exposeString('member', { description: 'Who made it.' }),
    call: t.exposeString('call', { description: "The mutation's name." }),
    to: t.exposeString('to', { nullable: true, description: 'Whom it was addressed to, if anyone.' }),
    code: t.expose('code', { type: RefusalCodeEnum, description: 'The refusal that it would get, or did get.' }),
    message: t.exposeString('message', { description: "That refusal's words." }),
  }),
});

const ChangedEscalationRef = builder.objectRef<ChangedEscalation>('ChangedEscalation').implement({
  description: 'An escalation that only one of two charters leads to.',
  fields: (t) => ({
    position: t.expose('position', { type: 'Position', description: 'Where the log stood then.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it was, or would have been, raised.' }),
    trigger: t.expose('trigger', { type: TriggerEnum, description: 'What set it off.' }),
    severity: t.expose('severity', { type: SeverityEnum, description: 'How urgent it is.' }),
    about: t.exposeString('about', { nullable: true, description: 'The member that it is about.' }),
    assignee: t.exposeString('assignee', { nullable: true, description: 'Whom it goes to first.' }),
    found: t.exposeString('found', { description: 'The start of what it found.' }),
  }),
});

const changesOf = <Item>(item: ObjectRef<SchemaTypes, Item>) =>
  builder.objectRef<Changes<Item>>(`${item.name}List`).implement({
    description: 'Differences of one kind.',
    fields: (t) => ({
      total: t.int({ description: 'How many there are.', resolve: ({ total }) => total }),
      nodes: t.field({
        type: [item],
        description: `The first ${LIMITS.pageItems} at most, oldest first.`,
        resolve: ({ items }) => items as never,
      }),
    }),
  });
const [ChangedCalls, ChangedEscalations] = [changesOf(ChangedCallRef), changesOf(ChangedEscalationRef)];

const WhatIfRef = builder.objectRef<WhatIfReport>('WhatIf').implement({
  description: 'What a draft charter would have changed, had the members made the same calls at the same times.',
  fields: (t) => ({
    after: t.expose('after', { type: 'Position', description: 'The draft takes effect after this position.' }),
    through: t.expose('through', { type: 'Position', description: 'Where the stretch ends.' }),
    position: t.expose('position', { type: 'Position', description: 'How far the report has got.' }),
    complete: t.boolean({
      description: 'If false, ask again within a minute, with this `after` and `through`, and it goes on.',
      resolve: ({ position, through }) => position >= through,
    }),
    judged: t.exposeInt('judged', { description: 'Calls that were made again.' }),
    unjudged: t.exposeInt('unjudged', { description: 'Refused calls that the log only counts, without their input.' }),
    moot: t.exposeInt('moot', {
      description: 'Answers to a handoff, a notice or an escalation that would not have existed.',
    }),
    refused: t.expose('refused', { type: ChangedCalls, description: 'Accepted calls that it would refuse.' }),
    allowed: t.expose('allowed', { type: ChangedCalls, description: 'Refused calls that it would allow.' }),
    raised: t.expose('raised', { type: ChangedEscalations, description: 'Escalations that only it would raise.' }),
    spared: t.expose('spared', { type: ChangedEscalations, description: 'Real escalations that it would not raise.' }),
  }),
});

builder.objectField(SwarmRef, 'whatIf', (t) =>
  t.field({
    type: WhatIfRef,
    description: 'Try a draft charter on past calls. It changes nothing. For those who may read everything.',
    args: {
      charter: t.arg.string({ required: true, description: 'The draft, as YAML or JSON text.' }),
      after: t.arg({ type: 'Position', description: 'Start after this position. By default, at the beginning.' }),
      through: t.arg({ type: 'Position', description: 'End at this position. By default, the latest.' }),
      since: t.arg({ type: 'DateTime', description: 'Start no earlier than this.' }),
      until: t.arg({ type: 'DateTime', description: 'End no later than this.' }),
      wait: t.arg({ type: 'Duration', required: true, defaultValue: '20s', description: 'How long to work on it.' }),
    },
    async resolve(view, { charter, since, until, wait, ...positions }) {
      view.requireReadsAll('A what-if');
      const waitMs = parseDuration(wait);
      if (waitMs === undefined || waitMs < 0 || waitMs > LIMITS.inboxWaitMs)
        throw new CallError(
          'BAD_USER_INPUT',
          `wait must be a duration of at most ${formatDuration(LIMITS.inboxWaitMs)}.`,
        );
      let after = await view.checked('after', positions.after ?? 0);
      let through = await view.checked('through', positions.through);
      if (since != null) after = Math.max(after, await view.positionAt(since - 1));
      if (until != null) through = Math.min(through, await view.positionAt(until));
      if (after > through) throw new CallError('BAD_USER_INPUT', 'The stretch ends before it starts.');
      await readAhead(charter);
      return whatIf(view.aggregate, { charter, after, through, waitMs });
    },
  }),
);
