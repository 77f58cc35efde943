import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

export interface Notice {
  id: string;
  position: number;
  from: string;
  to: string[];
  text: string;
  taskIds: string[];
  /** Those who have yet to acknowledge it. */
  awaiting: string[];
}

export const noticeTable = () => new Table({ awaiting: (notice: Notice) => notice.awaiting });

interface NoticeState {
  notices: ReturnType<typeof noticeTable>;
}

function stopAwaiting({ notices }: NoticeState, id: string, member: string | null, heir: string | null): void {
  const notice = notices.need(id);
  const added = heir === null ? [] : [heir];
  const awaiting = [...notice.awaiting.filter((name) => name !== member), ...added];
  const changes = { awaiting, to: [...notice.to, ...added] };
  if (awaiting.length > 0) notices.update(notice, changes);
  else notices.close(notice, changes);
}

export const noticeFolds: Folds<NoticeState> = {
  NoticeSent({ notices }, { data: { id, to, text, taskIds }, actor, position }) {
    notices.add({ id, position, from: actor ?? '', to, text, taskIds, awaiting: to });
  },
  NoticeAcknowledged: (state, { data, actor }) => stopAwaiting(state, data.id, actor, null),
  NoticeInherited: (state, { data }) => stopAwaiting(state, data.id, data.member, data.to),
};
