import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { UnreadableLogError } from '../../domain/codec.ts';
import { EMPTY_HEAD, type Head, type LogRecord } from '../../domain/record.ts';

/** The version of the tables below, which is apart from the version of the events in them. */
const LAYOUT_VERSION = 1;

/** A row's id is its swarm's number times this, plus its position. So the table needs no index. */
export const SWARM_SPAN = 2 ** 36;

const LAYOUT = `
  CREATE TABLE swarms (number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
  CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    swarm INTEGER AS (id / ${SWARM_SPAN}),
    position INTEGER AS (id % ${SWARM_SPAN}),
    type TEXT NOT NULL,
    hash BLOB NOT NULL,
    body TEXT NOT NULL
  );
  PRAGMA user_version = ${LAYOUT_VERSION};`;

const COLUMNS = 'position, type, lower(hex(hash)) AS hash, body';
const BATCH_RECORDS = 200;
const BATCH_CHARACTERS = 1024 * 1024;

/** Reads the logs in one SQLite file, synchronously. It sees an append only once that is committed. */
export class LogFile {
  readonly path: string;
  readonly database: Database.Database;
  private readonly numbers = new Map<string, number>();
  private readonly statements;

  constructor(path: string) {
    this.path = path;
    // SQLite would take it for a new database, and the server would start as if it had never had a swarm.
    if (statSync(path, { throwIfNoEntry: false })?.size === 0)
      throw new UnreadableLogError(`The log ${path} is an empty file. Restore a backup or, to start anew, delete it.`);
    this.database = new Database(path);
    const { database } = this;
    try {
      // Larger database pages mean fewer writes under load, at the cost of more bytes for a lone heartbeat. Only a new file takes this.
      database.pragma('page_size = 8192');
      database.pragma('journal_mode = WAL');
      const version = database.pragma('user_version', { simple: true });
      if (version === 0) database.transaction(() => database.exec(LAYOUT)).immediate();
      else if (version !== LAYOUT_VERSION)
        throw new Error(`its layout is version ${version}, and this Warroom knows ${LAYOUT_VERSION}`);
      this.statements = {
        names: database
          .prepare<[], string>(
            `SELECT name FROM swarms WHERE EXISTS
              (SELECT 1 FROM events WHERE id > number * ${SWARM_SPAN} AND id < (number + 1) * ${SWARM_SPAN}) ORDER BY number`,
          )
          .pluck(),
        number: database.prepare<[string], number>('SELECT number FROM swarms WHERE name = ?').pluck(),
        head: database.prepare<[number, number], Head>(
          'SELECT position, lower(hex(hash)) AS hash FROM events WHERE id > ? AND id < ? ORDER BY id DESC LIMIT 1',
        ),
        one: database.prepare<[number], LogRecord>(`SELECT ${COLUMNS} FROM events WHERE id = ?`),
        range: database.prepare<[number, number], LogRecord>(
          `SELECT ${COLUMNS} FROM events WHERE id > ? AND id <= ? ORDER BY id`,
        ),
      };
    } catch (error) {
      database.close();
      const { message, code } = error as Error & { code?: string };
      const hint = code?.startsWith('SQLITE_IOERR') ? ' Is the disk full?' : '';
      throw new UnreadableLogError(`Cannot open the log ${path}: ${message}.${hint}`, { cause: error });
    }
  }

  swarms(): string[] {
    return this.reading(() => this.statements.names.all());
  }

  /** The id just before a swarm's first row; undefined if it has no log. */
  baseOf(swarm: string): number | undefined {
    const number = this.numbers.get(swarm) ?? this.statements.number.get(swarm);
    if (number === undefined) return undefined;
    if (!this.database.inTransaction) this.numbers.set(swarm, number);
    return number * SWARM_SPAN;
  }

  head(swarm: string): Head {
    const base = this.baseOf(swarm);
    if (base === undefined) return EMPTY_HEAD;
    return this.reading(() => this.statements.head.get(base, base + SWARM_SPAN)) ?? EMPTY_HEAD;
  }

  record(swarm: string, position: number): LogRecord | undefined {
    const base = this.baseOf(swarm);
    return base === undefined || position < 1 || position >= SWARM_SPAN
      ? undefined
      : this.reading(() => this.statements.one.get(base + position));
  }

  /** The records after one position and up to another, in batches that each take a millisecond or two to fold. */
  *batches(swarm: string, after: number, through = SWARM_SPAN - 1): Generator<LogRecord[]> {
    const base = this.baseOf(swarm);
    if (base === undefined) return;
    for (let position = after; ; ) {
      const batch: LogRecord[] = [];
      let characters = 0;
      this.reading(() => {
        for (const record of this.statements.range.iterate(base + position, base + through)) {
          if (record.position !== ++position)
            throw new UnreadableLogError(`The log of ${swarm} is damaged: it has no event at position ${position}.`);
          characters += record.body.length;
          if (batch.push(record) >= BATCH_RECORDS || characters >= BATCH_CHARACTERS) break;
        }
      });
      if (batch.length === 0) return;
      yield batch;
    }
  }

  close(): void {
    this.database.close();
  }

  /** SQLite's own words for damage name no file, and a data folder has several. */
  private reading<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error as { code?: string }).code?.startsWith('SQLITE_CORRUPT')) throw error;
      const message = `The log ${this.path} is damaged: ${(error as Error).message}. Restore a backup.`;
      throw new UnreadableLogError(message, { cause: error });
    }
  }
}
