import { rmSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import Database from 'better-sqlite3';
import { closedId, type RowKind, type RowsByKind } from '../../projections/state.ts';
import type { RowCursor } from '../../projections/table.ts';
import type { Event } from '../domain/events/index.ts';
import { EMPTY_HEAD, type Head } from '../domain/record.ts';
import { SWARM_SPAN } from '../stores/sqlite/log-file.ts';
import { facetsOf } from './facets.ts';
import { SNAPSHOT_LAYOUT, Snapshots } from './snapshots.ts';
import { TAG_MARK, termsOf } from './terms.ts';
import { INDEX_VERSION } from './version.ts';

/**
 * `swarm` is a number of the index's own. The search table keeps nothing but which events have which terms, so its rows
 * cannot be deleted: a swarm that starts afresh takes a new number, and its old rows are never asked for again.
 */
const LAYOUT = `
  CREATE TABLE swarms (number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, position INTEGER NOT NULL,
    hash TEXT NOT NULL);
  CREATE VIRTUAL TABLE search USING fts5 (terms, content = '', columnsize = 0, detail = none,
    tokenize = "ascii tokenchars '${TAG_MARK}'");
  INSERT INTO search (search, rank) VALUES ('hashsize', ${16 * 1024 * 1024}), ('automerge', 8), ('crisismerge', 32);
  CREATE TABLE closed (id INTEGER PRIMARY KEY, swarm INTEGER, kind TEXT, key TEXT, closed INTEGER, checksum INTEGER,
    body TEXT NOT NULL);
  CREATE INDEX closed_by_key ON closed (swarm, kind, key, closed);
  CREATE TABLE facets (swarm INTEGER, facet TEXT, opened INTEGER, key TEXT, closed INTEGER,
    PRIMARY KEY (swarm, facet, opened, key, closed)) WITHOUT ROWID;
  ${SNAPSHOT_LAYOUT}
  PRAGMA user_version = ${INDEX_VERSION};`;

/** How far the index has got with one swarm. */
export interface Progress extends Head {
  number: number;
}

/** The closed rows of one facet that lie beyond `from`, and opened after `openedAfter` and closed within a range. */
export interface FacetRange {
  facet: string;
  from: RowCursor;
  newestFirst: boolean;
  openedAfter: number;
  closedAfter: number;
  asOf: number;
  most: number;
}

class DamagedIndexError extends Error {
  override name = 'DamagedIndexError';
}

/** Whether an error, which may have come from another thread, means that the index must be made again. */
export function isDamage(error: unknown): boolean {
  const { name, code = name } = error as Error & { code?: string };
  return /^(DamagedIndexError|SQLITE_(CORRUPT|NOTADB|CANTOPEN|IOERR_SHORT_READ))/.test(code);
}

/** All that is derived from the logs: the search index, closed rows and snapshots. It can be deleted at any stop. */
export class IndexFile {
  readonly database: Database.Database;
  readonly snapshots: Snapshots;
  private readonly statements;

  /** Opens the file, or starts it afresh if it is missing, damaged or from another version. */
  static openOrReset(path: string): IndexFile {
    try {
      return new IndexFile(path);
    } catch {
      return IndexFile.reset(path);
    }
  }

  static reset(path: string): IndexFile {
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
    const database = new Database(path);
    try {
      database.pragma('page_size = 8192');
      database.pragma('journal_mode = WAL');
      database.transaction(() => database.exec(LAYOUT))();
    } finally {
      database.close();
    }
    return new IndexFile(path);
  }

  constructor(path: string) {
    const database = new Database(path, { fileMustExist: true });
    this.database = database;
    try {
      database.pragma('synchronous = NORMAL');
      // One large snapshot would otherwise leave a write-ahead file of its size for good.
      database.pragma(`journal_size_limit = ${8 * 1024 * 1024}`);
      if (database.pragma('user_version', { simple: true }) !== INDEX_VERSION)
        throw new DamagedIndexError(`The index ${path} is from another version.`);
      this.statements = prepare(database);
      this.snapshots = new Snapshots(database);
    } catch (error) {
      database.close();
      throw error;
    }
  }

  progress(name: string): Progress | undefined {
    return this.statements.progress.get(name);
  }

  /** Forgets all about a swarm, and gives it a new number. */
  startAfresh(name: string): Progress {
    const old = this.progress(name);
    for (const table of old ? ['closed', 'facets', 'snapshots', 'parts'] : [])
      this.database.prepare(`DELETE FROM ${table} WHERE swarm = ?`).run(old?.number);
    return { ...EMPTY_HEAD, number: Number(this.statements.addSwarm.run(name, EMPTY_HEAD.hash).lastInsertRowid) };
  }

  setProgress(swarm: number, { position, hash }: Head): void {
    this.statements.setProgress.run(position, hash, swarm);
  }

  addEvent(swarm: number, event: Event): void {
    this.statements.addEvent.run(BigInt(swarm * SWARM_SPAN + event.position), termsOf(event));
  }

  /** The positions in a range that match a query of the index. */
  search(swarm: number, query: string, after: number, through: number, newestFirst: boolean, most: number): number[] {
    const base = swarm * SWARM_SPAN;
    const statement = newestFirst ? this.statements.searchBack : this.statements.search;
    return statement.all(query, BigInt(base + after), BigInt(base + through), most).map((id) => id - base);
  }

  addClosed<Kind extends RowKind>(swarm: number, kind: Kind, row: RowsByKind[Kind], position: number): void {
    const key = closedId(kind, row.id);
    const body = JSON.stringify(row);
    this.statements.addClosed.run(swarm, kind, key, position, crc32(body), body);
    for (const facet of facetsOf(kind, row)) this.statements.addFacet.run(swarm, facet, row.position, key, position);
  }

  /** A row as it last closed, at or before a position. */
  closed<Kind extends RowKind>(swarm: number, kind: Kind, id: string, asOf: number): RowsByKind[Kind] | undefined {
    const stored = this.statements.closed.get(swarm, kind, closedId(kind, id), asOf);
    if (stored && crc32(stored.body) !== stored.checksum)
      throw new DamagedIndexError(`The index's copy of ${id} does not match its checksum.`);
    return stored && JSON.parse(stored.body);
  }

  /** Where a facetRange's rows stand in their list. A row that has reopened since is among them, under its old position. */
  facetRange(swarm: number, { from, newestFirst, ...bounds }: FacetRange): RowCursor[] {
    const statement = newestFirst ? this.statements.facetRangeBack : this.statements.facetRange;
    return statement.all({ swarm, ...from, ...bounds });
  }
}

function prepare(database: Database.Database) {
  const search = (order: string) =>
    database
      .prepare<[string, bigint, bigint, number], number>(
        `SELECT rowid FROM search WHERE search MATCH ? AND rowid > ? AND rowid <= ? ORDER BY rowid ${order} LIMIT ?`,
      )
      .pluck();
  const facetRange = (range: string, order: string) =>
    database.prepare<[object], RowCursor>(
      `SELECT opened AS position, key AS id FROM facets
       WHERE swarm = @swarm AND facet = @facet AND ${range} AND closed > @closedAfter AND closed <= @asOf
       ORDER BY opened ${order}, key ${order} LIMIT @most`,
    );
  return {
    progress: database.prepare<[string], Progress>('SELECT number, position, hash FROM swarms WHERE name = ?'),
    addSwarm: database.prepare('INSERT OR REPLACE INTO swarms (name, position, hash) VALUES (?, 0, ?)'),
    setProgress: database.prepare('UPDATE swarms SET position = ?, hash = ? WHERE number = ?'),
    addEvent: database.prepare('INSERT INTO search (rowid, terms) VALUES (?, ?)'),
    search: search('ASC'),
    searchBack: search('DESC'),
    addClosed: database.prepare('INSERT INTO closed VALUES (NULL, ?, ?, ?, ?, ?, ?)'),
    addFacet: database.prepare('INSERT OR IGNORE INTO facets VALUES (?, ?, ?, ?, ?)'),
    closed: database.prepare<[number, string, string, number], { checksum: number; body: string }>(
      `SELECT checksum, body FROM closed WHERE swarm = ? AND kind = ? AND key = ? AND closed <= ?
       ORDER BY closed DESC, id DESC LIMIT 1`,
    ),
    facetRange: facetRange('(opened, key) > (@position, @id) AND opened <= @asOf', 'ASC'),
    facetRangeBack: facetRange('(opened, key) < (@position, @id) AND opened > @openedAfter', 'DESC'),
  };
}
