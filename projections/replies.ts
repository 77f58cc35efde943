import type { Event } from '../src/domain/events/index.ts';
import { keyOf } from '../src/domain/text.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

/** How many replies one member may still send another under a `replyOnly` rule. */
export interface Replies {
  id: string;
  members: string[];
  left: number;
}

export const replyTable = () => new Table({ member: (replies: Replies) => replies.members });

interface ReplyState {
  replies: ReturnType<typeof replyTable>;
}

function credit({ replies }: ReplyState, from: string, to: string, change: 1 | -1): void {
  const id = keyOf(from, to);
  const left = (replies.get(id)?.left ?? 0) + change;
  if (left > 0) replies.add({ id, members: [from, to], left });
  else replies.remove(replies.get(id));
}

function countReplies(
  state: ReplyState,
  { actor, data }: Event<'MessageSent' | 'HandoffSent' | 'TaskDelegated' | 'TaskReassigned'>,
): void {
  if ('earnsReply' in data) credit(state, data.to, actor ?? '', 1);
  if (data.spendsReply) credit(state, actor ?? '', data.to, -1);
}

export const replyFolds: Folds<ReplyState> = {
  MessageSent: countReplies,
  HandoffSent: countReplies,
  TaskDelegated: countReplies,
  TaskReassigned: countReplies,
  MemberRetired({ replies }, { data }) {
    for (const unused of replies.list('member', data.member)) replies.remove(unused);
  },
  NoticeSent(state, { actor, data }) {
    for (const to of data.spends) credit(state, actor ?? '', to, -1);
  },
};
