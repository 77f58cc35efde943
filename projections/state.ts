import { keyOf, normalizeName } from '../src/domain/text.ts';
import { pairTable } from './conversations.ts';
import { type Escalation, episodeTable, escalationTable } from './escalations.ts';
import { gaugeTable } from './gauges.ts';
import { type Handoff, handoffTable } from './handoffs.ts';
import { inboxTable } from './inbox.ts';
import { type Incident, incidentTable } from './incidents.ts';
import { keyTable } from './keys.ts';
import { leaseTable, waitTable } from './leases.ts';
import { loopTable } from './loops.ts';
import { type Member, memberTable } from './members.ts';
import { type Notice, noticeTable } from './notices.ts';
import { pageTable } from './pages.ts';
import { replyTable } from './replies.ts';
import { SwarmState } from './swarm.ts';
import type { Row, Table } from './table.ts';
import type { Task } from './tasks.ts';
import { taskTable } from './tasks.ts';

/** The kinds of row that close: they leave memory, and are then read from the history. */
export interface RowsByKind {
  members: Member;
  tasks: Task;
  handoffs: Handoff;
  notices: Notice;
  escalations: Escalation;
  incidents: Incident;
}
export type RowKind = keyof RowsByKind;
const ROW_KINDS: RowKind[] = ['members', 'tasks', 'handoffs', 'notices', 'escalations', 'incidents'];

/** A swarm's projections. Folds change it; rules and resolvers only read it. */
export class State extends SwarmState {
  readonly members = memberTable();
  readonly items = inboxTable();
  readonly tasks = taskTable();
  readonly handoffs = handoffTable();
  readonly notices = noticeTable();
  readonly escalations = escalationTable();
  readonly episodes = episodeTable();
  readonly incidents = incidentTable();
  readonly leases = leaseTable();
  readonly waits = waitTable();
  readonly gauges = gaugeTable();
  readonly loops = loopTable();
  readonly pairs = pairTable();
  readonly replies = replyTable();
  readonly pages = pageTable();
  readonly keys = keyTable();

  table<Kind extends RowKind>(kind: Kind): Table<RowsByKind[Kind]> {
    return this[kind] as unknown as Table<RowsByKind[Kind]>;
  }

  /** Hands each row that closes from now on to `keep`. */
  onClose(keep: (kind: RowKind, row: Row) => void): void {
    for (const kind of ROW_KINDS) this.table(kind).onClose = (row) => keep(kind, row);
  }
}

/** What a closed row is found by. */
export const closedId = (kind: RowKind, id: string): string => (kind === 'members' ? normalizeName(id) : id);

/** The same, among closed rows of every kind. */
export const closedRowKey = (kind: RowKind, id: string): string => keyOf(kind, closedId(kind, id));
