import { DEFAULT_LIMITS, type Limits, type Role, type Settings } from '../src/domain/charter/settings.ts';
import type { Event, EventType } from '../src/domain/events/index.ts';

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
  /** Whether any task was ever delegated. Until then, no mention of a task needs a look among closed tasks. */
  delegates: boolean;
  /** The ranges of the log that hold unfinished commands, which count for nothing. */
  voided: { from: number; through: number }[];
  /** When idle pairs were last dropped. */
  pairsSweptAt: number;
  /** Points in the log, oldest first, up to which idempotency keys are forgotten together. */
  keyCheckpoints: { position: number; at: number }[];
  keysSinceCheckpoint: number;
}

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

/** The part of the state that every projection may read. Each projection names the tables that it needs besides. */
export class SwarmState {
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
    pairsSweptAt: 0,
    keyCheckpoints: [],
    keysSinceCheckpoint: 0,
  };
  /** False where its events go to no log, so that its rows must keep every text. */
  hasLog = true;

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
  limitsOf(member: { role: string } | undefined): Limits {
    return (member && this.role(member.role)?.limits) ?? this.settings.limits;
  }
}

/** One projection: how each type of event that concerns it changes the state. */
export type Folds<State> = { [Type in EventType]?: (state: State, event: Event<Type>) => void };

export const swarmFolds: Folds<SwarmState> = {
  CharterApplied({ meta }, { data }) {
    meta.charter = data.charter;
    meta.charterVersion = data.version;
    meta.settings = data.settings;
  },
  WriterStarted({ meta }, { data, position }) {
    if (data.voidsFrom !== null) meta.voided.push({ from: data.voidsFrom, through: position - 1 });
  },
  LoggerAppointed({ meta }, { data }) {
    meta.logger = data.member;
  },
};
