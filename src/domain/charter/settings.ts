import type { MemberSpec } from '../events/members.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../limits.ts';
import type { Severity, Verb } from '../vocabulary.ts';

/** A checked charter, with every default filled in and every name in its one spelling. Durations are in milliseconds. */
export interface Charter {
  settings: Settings;
  /** Each after its manager. */
  members: MemberSpec[];
}

/** All of a charter but its members. It is stored in the log, so its shape is part of the log's format. */
export interface Settings {
  swarm: string;
  constitution: string;
  roles: Role[];
  rules: Rule[];
  tasks: 'external' | 'delegated';
  complete: Roles;
  escalate: 'human' | 'chain';
  pipeline: string[];
  last: string | null;
  moderator: string;
  firstHuman: string;
  thresholds: Threshold[];
  pages: PageTarget[];
  limits: Limits;
}

export interface Role {
  name: string;
  silent: boolean;
  readsAll: boolean;
  spawns: string[];
  limits: Limits;
}

export type Roles = 'any' | string[];
export const hasRole = (roles: Roles, role: string): boolean => roles === 'any' || roles.includes(role);

export const SELECTORS = ['any', 'manager', 'reports', 'cell', 'next'] as const;
export type Selector = (typeof SELECTORS)[number] | `role:${string}`;

export interface Rule {
  allow: Verb[];
  from: Roles;
  to: Selector[];
  replyOnly: boolean;
}

export interface Threshold {
  gauge: string;
  below: number | null;
  above: number | null;
  from: Roles;
  subjects: number;
  severity: Severity;
}

/** The gauge that the engine reads by itself. */
export const HEALTH_GAUGE = 'health';

export interface PageTarget {
  urlFrom: string;
  format: 'slack' | 'json' | 'ntfy';
  minSeverity: Severity;
}

export interface Limits {
  heartbeat: number;
  expectEvery: number | null;
  probe: number;
  acknowledge: number;
  review: number;
  burst: { messages: number; within: number; refuseAbove: number } | false;
  repeat: { times: number; among: number; quiet: number } | false;
  cooldown: number;
  revisits: number;
  overload: number;
  llmLatency: number;
  lease: number;
  leaseWait: number;
}

export const DEFAULT_BURST = { messages: 5, within: 30 * SECOND_MS, refuseAbove: 50 };
export const DEFAULT_REPEAT = { times: 4, among: 10, quiet: 30 * MINUTE_MS };
export const DEFAULT_LIMITS: Limits = {
  heartbeat: 10 * SECOND_MS,
  expectEvery: null,
  probe: 2 * MINUTE_MS,
  acknowledge: 15 * MINUTE_MS,
  review: 7 * DAY_MS,
  burst: DEFAULT_BURST,
  repeat: DEFAULT_REPEAT,
  cooldown: MINUTE_MS,
  revisits: 3,
  overload: 3,
  llmLatency: 15 * SECOND_MS,
  lease: 5 * MINUTE_MS,
  leaseWait: 10 * MINUTE_MS,
};
