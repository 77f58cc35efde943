import { hash } from 'node:crypto';
import type { Event } from '../src/domain/events/index.ts';
import { HOUR_MS, LIMITS } from '../src/domain/limits.ts';
import type { Folds, SwarmState } from './swarm.ts';
import { Table } from './table.ts';

/**
 * One member's idempotency keys, oldest first. A swarm remembers a million, which as strings in a Map would take several
 * times the memory, so this has only a digest of each, and the position of the event that has the key itself.
 */
export interface MemberKeys {
  id: string;
  digests: number[];
  positions: number[];
}

export const keyTable = () => new Table<MemberKeys>({});

interface KeyState extends SwarmState {
  keys: ReturnType<typeof keyTable>;
}

const KEYS_PER_CHECKPOINT = 10_000;

/** 52 bits, which a number holds exactly. A member that makes two of its keys collide harms only its own retries. */
const digestOf = (key: string): number => Number.parseInt(hash('sha256', key).slice(0, 13), 16);

/** The position of the last event of the member's latest command with this key. */
export function findKey({ keys }: KeyState, member: string, key: string): number | undefined {
  const row = keys.get(member);
  const digest = digestOf(key);
  // Nearly every key is new, and V8 runs `includes` several times faster than `lastIndexOf`.
  return row?.digests.includes(digest) ? row.positions[row.digests.lastIndexOf(digest)] : undefined;
}

/** Applies the mark on a command's last event. */
export function rememberKey(state: KeyState, { end, position, at }: Pick<Event, 'end' | 'position' | 'at'>): void {
  if (end?.key === undefined || end.by === undefined) return;
  const { keys, meta } = state;
  const { digests, positions } = keys.get(end.by) ?? keys.add({ id: end.by, digests: [], positions: [] });
  digests.push(digestOf(end.key));
  if (positions.push(position) > LIMITS.keysPerMember) {
    digests.shift();
    positions.shift();
  }
  const sinceMs = at - (meta.keyCheckpoints.at(-1)?.at ?? 0);
  if (++meta.keysSinceCheckpoint < KEYS_PER_CHECKPOINT && sinceMs < HOUR_MS) return;
  meta.keysSinceCheckpoint = 0;
  meta.keyCheckpoints.push({ position, at });
  forgetOldKeys(state, at);
}

/** Forgets the keys up to one checkpoint after another, while those are expired or the swarm is past its limit. */
function forgetOldKeys({ keys, meta }: KeyState, now: number): void {
  for (const checkpoint of [...meta.keyCheckpoints]) {
    const total = [...keys.values()].reduce((sum, { positions }) => sum + positions.length, 0);
    if (total < LIMITS.keysPerSwarm + KEYS_PER_CHECKPOINT && checkpoint.at > now - LIMITS.keyLifeMs) return;
    meta.keyCheckpoints.shift();
    for (const row of keys.values()) {
      const expired = row.positions.findIndex((position) => position > checkpoint.position);
      if (expired < 0) keys.remove(row);
      else for (const list of [row.digests, row.positions]) list.splice(0, expired);
    }
  }
}

export const keyFolds: Folds<KeyState> = {
  MemberRetired: ({ keys }, { data }) => keys.remove(keys.get(data.member)),
};
