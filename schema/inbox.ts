import type { InboxItem } from '../projections/inbox.ts';
import { LIMITS } from '../src/domain/limits.ts';
import { preview } from '../src/domain/text.ts';
import { findItem, inboxCommands } from '../src/rules/inbox/inbox.ts';
import { textOfItem } from '../src/rules/inbox/texts.ts';
import { mayReadPrivate } from '../src/rules/kernel/access.ts';
import { lifecycleCommands } from '../src/rules/members/lifecycle.ts';
import { allInView, builder } from './kernel/builder.ts';
import { defineMutations, type PayloadFields } from './kernel/mutation.ts';
import { connection, connectionOf, paginationArgs, paginationOf } from './kernel/pagination.ts';
import {
  EscalationRef,
  findEscalation,
  findHandoff,
  findMember,
  findNotice,
  HandoffRef,
  InboxItemRef,
  MemberRef,
  NoticeRef,
} from './kernel/refs.ts';
import { InboxKindEnum } from './kernel/scalars.ts';

const refOf = ({ eventType, ref }: InboxItem, concept: string): string | null =>
  eventType.startsWith(concept) ? ref : null;

InboxItemRef.implement({
  description: 'Something that was delivered to a member.',
  fields: (t) => ({
    id: t.id({ description: 'Pass it to inboxRead to mark the item as read.', resolve: ({ row }) => row.id }),
    position: t.field({
      type: 'Position',
      description: 'The event that delivered it. Resume a subscription from here.',
      resolve: ({ row }) => row.position,
    }),
    at: t.field({ type: 'DateTime', description: 'When it was delivered.', resolve: ({ row }) => row.at }),
    kind: t.field({ type: InboxKindEnum, description: 'What it is.', resolve: ({ row }) => row.kind }),
    eventType: t.string({
      description: 'The type of the event that delivered it, such as RestartRequested.',
      resolve: ({ row }) => row.eventType,
    }),
    from: t.field({
      type: MemberRef,
      nullable: true,
      description: 'Its sender. Null for the engine.',
      resolve: ({ view, row }) => findMember(view, row.from),
    }),
    text: t.string({
      description: "The message, a handoff's summary, or what was found or decided.",
      resolve: ({ view, row }) => textOfItem(view.aggregate, row),
    }),
    preview: t.string({
      description: 'The start of the text, on one line.',
      resolve: ({ view, row }) => preview(textOfItem(view.aggregate, row)),
    }),
    taskIds: t.idList({ description: 'The tasks that it concerns.', resolve: ({ row }) => row.taskIds }),
    read: t.boolean({
      description: 'Whether it has been read, or has left the inbox.',
      resolve: ({ row }) => row.read,
    }),
    handoff: t.field({
      type: HandoffRef,
      nullable: true,
      description: 'The handoff that it is about.',
      resolve: ({ view, row }) => findHandoff(view, refOf(row, 'Handoff')),
    }),
    notice: t.field({
      type: NoticeRef,
      nullable: true,
      description: 'The notice that it is about.',
      resolve: ({ view, row }) => findNotice(view, refOf(row, 'Notice')),
    }),
    escalation: t.field({
      type: EscalationRef,
      nullable: true,
      description: 'The escalation that it is about.',
      resolve: ({ view, row }) => findEscalation(view, refOf(row, 'Escalation')),
    }),
  }),
});

const InboxItemConnection = connectionOf(InboxItemRef);

builder.objectFields(MemberRef, (t) => ({
  unreadCount: t.int({
    nullable: true,
    description: 'How many items it has not read. Null to a caller who may not see its inbox.',
    resolve: ({ view, row }) => (mayReadPrivate(view.reader, row.id) ? view.state.items.count('unread', row.id) : null),
  }),
  inbox: t.field({
    type: InboxItemConnection,
    nullable: true,
    description:
      'What is unread or still owed, oldest first. Looking changes nothing. Null to a caller who may not see it.',
    args: paginationArgs(t.arg, 50),
    resolve({ view, row }, args) {
      const { after, most } = paginationOf(args);
      if (!mayReadPrivate(view.reader, row.id)) return null;
      const items: InboxItem[] = [];
      let characters = 0;
      for (const item of view.state.items.where('all', row.id, (after?.position ?? 0) + 1)) {
        if (items.length >= most || characters > LIMITS.pageCharacters) return connection(view, { items, more: true });
        items.push(item);
        characters += item.characters;
      }
      return connection(view, { items, more: false });
    },
  }),
}));

const itemsField = <Result extends { ids: string[] }>(t: PayloadFields<Result>, description: string) =>
  t.field({
    type: [InboxItemRef],
    nullable: true,
    description,
    resolve: ({ view, done }) =>
      done &&
      allInView(
        view,
        done.result.ids.flatMap((id) => findItem(view.state, view.aggregate, view.reader.id, id) ?? []),
      ),
  });

defineMutations(inboxCommands, (t) => ({ items: itemsField(t, 'The items, which are now marked as read.') }));

defineMutations({ idle: lifecycleCommands.idle }, (t) => ({
  idle: t.boolean({
    nullable: true,
    description: 'False if you have unread items: read them first.',
    resolve: ({ done }) => done?.result.idle,
  }),
  unread: itemsField(t, 'The first 50 that you have not read.'),
}));
