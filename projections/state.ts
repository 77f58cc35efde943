import { DEFAULT_LIMITS, type Limits, type Role, type Settings } from '../src/domain/charter/settings.ts';
import type { Event, EventType } from '../src/domain/events/index.ts';
import { keyOf, normalizeName } from '../src/domain/text.ts';
import { type Escalation, episodeTable, escalationTable } from './escalations.ts';
import { gaugeTable } from './gauges.ts';
import { type Handoff, handoffTable } from './handoffs.ts';
import { InboxTable } from './inbox-table.ts';
import { type Incident, incidentTable } from './incidents.ts';
import { KeyRing } from './keys.ts';
import { leaseTable, waitTable } from './leases.ts';
import { loopTable } from './loops.ts';
import { type Member, memberTable } from './members.ts';
import { type Notice, noticeTable } from './notices.ts';
import { pageTable } from './pages.ts';
import { replyTable } from './replies.ts';
import type { Row, Table } from './table.ts';
import { TalkTable } from './talks.ts';
import { type Task, TaskTable } from './tasks.ts';
import { TextMaps } from './text-map.ts';
import { Threads } from './threads.ts';

/** What is true of the swarm as a whole. */
export interface Meta {
  position: number;
  at: number;
  charter: string;
  charterVersion: number;
  settings: Settings;
  /** The logger, if one was appointed. */
  logger: string | null;
  /** The latest death or orphaning, which the next may share an incident with. */
  lastDeath: { at: number; incident: string } | null;
  /** Whether any task was ever delegated. Until then, no mention of a task needs the history. */
  delegates: boolean;
  /** The stretches of the log that hold unfinished commands, which count for nothing. */
  voided: { from: number; through: number }[];
  /** The slot of log time up to which idle loop counters have been dropped. */
  sweptSlot: number;
}

/** The rows that outlive their time in memory. */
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

const NO_CHARTER: Settings = {
  swarm: '',
  constitution: '',
  roles: [],
  rules: [],
  tasks: 'external',
  complete: 'any',
  escalate: 'human',
  pipeline: [],
  last: null,
  moderator: '',
  firstHuman: '',
  thresholds: [],
  pages: [],
  limits: DEFAULT_LIMITS,
};

/** That is most of the texts, and little of their bulk. */
const LONGEST_KEPT = 1000;
/** Two readings of an inbox, at the default size. */
const ITEMS_WITH_TEXTS = 100;

/** A swarm's projections. Folds change it; rules and resolvers only read it. */
export class State {
  meta: Meta = {
    position: 0,
    at: 0,
    charter: '',
    charterVersion: 0,
    settings: NO_CHARTER,
    logger: null,
    lastDeath: null,
    delegates: false,
    voided: [],
    sweptSlot: 0,
  };
  /** False where its events go to no log, so that its rows must keep every text. */
  hasLog = true;
  readonly members = memberTable();
  readonly items = new InboxTable();
  private readonly byTask = new TextMaps();
  readonly tasks = new TaskTable(this.byTask.map(1));
  readonly handoffs = handoffTable(this.byTask.map(2));
  readonly notices = noticeTable();
  readonly escalations = escalationTable();
  readonly episodes = episodeTable();
  readonly incidents = incidentTable();
  readonly leases = leaseTable();
  readonly waits = waitTable();
  readonly gauges = gaugeTable();
  readonly loops = loopTable();
  readonly talks = new TalkTable();
  readonly threads = new Threads();
  readonly replies = replyTable();
  readonly pages = pageTable();
  readonly keys = new KeyRing();

  get settings(): Settings {
    return this.meta.settings;
  }

  /** The position that the next event will have. Ids derive from it. */
  get nextPosition(): number {
    return this.meta.position + 1;
  }

  isVoided(position: number): boolean {
    return this.meta.voided.some(({ from, through }) => from <= position && position <= through);
  }

  role(name: string): Role | undefined {
    return this.settings.roles.find((role) => role.name === name);
  }

  /** The charter's limits, as the member's role overrides them. */
  limitsOf(member: Member | undefined): Limits {
    return (member && this.role(member.role)?.limits) ?? this.settings.limits;
  }

  /**
   * Whether a text for a member stays in memory: a short one does, unless it joins a backlog. Any other is left in the
   * log, so what is unanswered takes little memory whatever it says.
   */
  keepsText(member: string, length: number): boolean {
    return !this.hasLog || (length <= LONGEST_KEPT && this.items.of(member).count('all') < ITEMS_WITH_TEXTS);
  }

  table<Kind extends RowKind>(kind: Kind): Table<RowsByKind[Kind]> {
    return this[kind] as unknown as Table<RowsByKind[Kind]>;
  }

  /** Hands each row that closes from now on to `keep`. */
  onClose(keep: (kind: RowKind, row: Row) => void): void {
    for (const kind of ROW_KINDS) this.table(kind).onClose = (row) => keep(kind, row);
  }
}

/** One projection: how each type of event that concerns it changes the state. */
export type Folds = { [Type in EventType]?: (state: State, event: Event<Type>) => void };

/** What a closed row is found by. */
export const closedId = (kind: RowKind, id: string): string => (kind === 'members' ? normalizeName(id) : id);

/** The same, among closed rows of every kind. */
export const closedRowKey = (kind: RowKind, id: string): string => keyOf(kind, closedId(kind, id));
