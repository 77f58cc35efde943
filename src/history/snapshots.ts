import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type Database from 'better-sqlite3';
import { type Part, partsOf, rowCount } from '../../projections/snapshot.ts';
import type { State } from '../../projections/state.ts';
import type { Head } from '../domain/record.ts';

export const SNAPSHOT_LAYOUT = `
  CREATE TABLE snapshots (swarm INTEGER, position INTEGER, rowParts INTEGER, loopParts INTEGER, keyParts INTEGER,
    hasKeys INTEGER, rows INTEGER, rowBytes INTEGER, keyBytes INTEGER, sincePermanent INTEGER, PRIMARY KEY (swarm, position));
  CREATE TABLE parts (swarm INTEGER, position INTEGER, section TEXT, part INTEGER, checksum INTEGER, body BLOB,
    PRIMARY KEY (swarm, position, section, part));`;

/** What a state is loaded for: to be looked at, to have rules run on it, or to be a writer's. Each needs more. */
export type Purpose = 'view' | 'trial' | 'start';
type Section = 'rowParts' | 'loopParts' | 'keyParts';

const SECTIONS: Record<Purpose, Section[]> = {
  view: ['rowParts'],
  trial: ['rowParts', 'loopParts'],
  start: ['rowParts', 'loopParts', 'keyParts'],
};

/** The tables that only rules read. They are often most of a state, and no query shows them. */
const SECTION_OF_TABLE: Record<string, Section> = {
  keys: 'keyParts',
  pairs: 'loopParts',
} satisfies { [Table in keyof State]?: Section };

const sectionOf = (part: Part): Section => ('table' in part && SECTION_OF_TABLE[part.table]) || 'rowParts';

/**
 * A saved state, with the number of parts in each section. Only one snapshot keeps its idempotency keys: the newest
 * that was saved with them. Past states need the permanent snapshots; any other goes when its keys do.
 */
export interface Snapshot extends Record<Section, number> {
  position: number;
  rows: number;
  rowBytes: number;
  keyBytes: number;
  /** Characters of log between the last permanent snapshot and this: 0 if this is one. */
  sincePermanent: number;
}

/** It covers the log's hash and the part's place, so that a part from another log, or out of place, fails it too. */
const checksumOf = (body: Buffer, { hash }: Head, part: number): number => crc32(body, crc32(`${hash} ${part}`));

/** The snapshots in an index file. */
export class Snapshots {
  private readonly statements;

  constructor(database: Database.Database) {
    this.statements = {
      add: database.prepare(
        `INSERT INTO snapshots VALUES (@swarm, @position, @rowParts, @loopParts, @keyParts, @hasKeys, @rows, @rowBytes, @keyBytes,
          @sincePermanent)`,
      ),
      addPart: database.prepare('INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?)'),
      before: database.prepare<[number, number, number], Snapshot>(
        'SELECT * FROM snapshots WHERE swarm = ? AND position <= ? AND hasKeys >= ? ORDER BY position DESC LIMIT 1',
      ),
      part: database.prepare<[number, number, Section, number], { checksum: number; body: Buffer }>(
        'SELECT checksum, body FROM parts WHERE swarm = ? AND position = ? AND section = ? AND part = ?',
      ),
      drop: database.prepare('DELETE FROM snapshots WHERE swarm = ? AND position = ?'),
      dropParts: database.prepare('DELETE FROM parts WHERE swarm = ? AND position = ? AND section GLOB ?'),
      dropKeys: database.prepare('UPDATE snapshots SET keyParts = 0, hasKeys = 0 WHERE swarm = ? AND position = ?'),
    };
  }

  /** The newest at or before a position. */
  before(swarm: number, position: number, withKeys: boolean): Snapshot | undefined {
    return this.statements.before.get(swarm, position, Number(withKeys));
  }

  add(swarm: number, state: State, head: Head, withKeys: boolean, sincePermanent: number): Snapshot {
    const { position } = head;
    if (withKeys) this.retireKeys(swarm);
    this.drop(swarm, position);
    const empty = { rowParts: 0, loopParts: 0, keyParts: 0, rowBytes: 0, keyBytes: 0 };
    const snapshot = { position, rows: rowCount(state), sincePermanent, ...empty };
    for (const part of partsOf(state)) {
      const section = sectionOf(part);
      if (section === 'keyParts' && !withKeys) continue;
      const body = serialize(part);
      const index = snapshot[section]++;
      snapshot[section === 'keyParts' ? 'keyBytes' : 'rowBytes'] += body.length;
      this.statements.addPart.run(swarm, position, section, index, checksumOf(body, head, index), body);
    }
    this.statements.add.run({ swarm, hasKeys: Number(withKeys), ...snapshot });
    return snapshot;
  }

  /** Throws if a part is missing, damaged, or not from the log that has `head` at the snapshot's position. */
  *read(swarm: number, snapshot: Snapshot, head: Head, purpose: Purpose): Generator<Part> {
    for (const section of SECTIONS[purpose]) {
      for (let index = 0; index < snapshot[section]; index++) {
        const stored = this.statements.part.get(swarm, snapshot.position, section, index);
        if (!stored || checksumOf(stored.body, head, index) !== stored.checksum)
          throw new Error(`The snapshot at ${snapshot.position} is damaged.`);
        yield deserialize(stored.body);
      }
    }
  }

  drop(swarm: number, position: number): void {
    this.statements.drop.run(swarm, position);
    this.statements.dropParts.run(swarm, position, '*');
  }

  private retireKeys(swarm: number): void {
    const old = this.before(swarm, Number.MAX_SAFE_INTEGER, true);
    if (old?.sincePermanent) this.drop(swarm, old.position);
    else if (old) {
      this.statements.dropParts.run(swarm, old.position, 'keyParts');
      this.statements.dropKeys.run(swarm, old.position);
    }
  }
}
