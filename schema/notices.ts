import { noticeCommands } from '../src/rules/work/notices.ts';
import { defineMutations } from './kernel/mutation.ts';
import { findNotice, MemberRef, NoticeRef, needMember, needMembers } from './kernel/refs.ts';

NoticeRef.implement({
  description: 'Something that its recipients must each acknowledge.',
  fields: (t) => ({
    id: t.id({ description: 'Pass it to noticeAcknowledge.', resolve: ({ row }) => row.id }),
    from: t.field({
      type: MemberRef,
      description: 'Its sender.',
      resolve: ({ view, row }) => needMember(view, row.from),
    }),
    text: t.string({ description: 'What they must know.', resolve: ({ row }) => row.text }),
    awaiting: t.field({
      type: [MemberRef],
      description: 'Who has yet to acknowledge it.',
      resolve: ({ view, row }) => needMembers(view, row.awaiting),
    }),
  }),
});

defineMutations(noticeCommands, (t) => ({
  notice: t.field({
    type: NoticeRef,
    nullable: true,
    description: 'The notice.',
    resolve: ({ view, done }) => done && findNotice(view, done.result.id),
  }),
}));
