import DataLoader from 'dataloader';
import type { RowKind, RowsByKind, State } from '../../projections/state.ts';
import type { LoggedEvent } from '../domain/codec.ts';
import { CallError } from '../domain/errors.ts';
import { mayReadEvent, type Reader } from '../rules/kernel/access.ts';
import type { Aggregate } from './aggregate.ts';
import { type Listing, listRows } from './lists.ts';
import type { Pagination } from './order.ts';
import { pastState } from './past-states.ts';
import type { EventQuery } from './query.ts';
import { positionAt, type Slice, searchEvents } from './search.ts';

/** One reader's sight of a swarm, as it is or as it was. Resolvers know nothing else, so they serve both alike. */
export class View {
  readonly aggregate: Aggregate;
  readonly state: State;
  readonly reader: Reader;
  /** Resolves once all that the state has folded is in the log. */
  private readonly saved: () => Promise<void> | undefined;
  private loaders: Map<RowKind, DataLoader<string, unknown>> | undefined;

  constructor(aggregate: Aggregate, reader: Reader, saved: View['saved'] = () => undefined) {
    this.aggregate = aggregate;
    this.state = aggregate.state;
    this.reader = reader;
    this.saved = saved;
  }

  /** The view as it was at a position, or at a time. */
  async past(moment: { asOf: number } | { at: number }): Promise<View> {
    const position = 'at' in moment ? await this.positionAt(moment.at) : await this.checked('asOf', moment.asOf);
    return new View(await pastState(this.aggregate, position), this.reader);
  }

  /** The last position whose event happened at or before a time. */
  async positionAt(time: number): Promise<number> {
    return positionAt(this.aggregate, time, await this.savedPosition());
  }

  /** A position that a caller gave, once it is on disk. By default, the latest. */
  async checked(argument: string, position: number | null | undefined): Promise<number> {
    const now = await this.savedPosition();
    if (position == null || position <= now) return position ?? now;
    throw new CallError('BAD_USER_INPUT', `${argument} is ${position}, but the log ends at ${now}.`);
  }

  requireReadsAll(what: string): void {
    if (!this.reader.readsAll)
      throw new CallError('FORBIDDEN', `${what} needs the token of a human, a readsAll role or the admin.`);
  }

  /** An open row at once; a closed one together with all the others that this turn asks for. */
  find<Kind extends RowKind>(
    kind: Kind,
    id: string | null,
  ): RowsByKind[Kind] | undefined | Promise<RowsByKind[Kind] | undefined> {
    if (id === null) return undefined;
    const open = this.state.table(kind).get(id);
    if (open) return open;
    this.loaders ??= new Map();
    const loader =
      this.loaders.get(kind) ??
      new DataLoader(async (ids: readonly string[]) => this.aggregate.closedRows(kind, ids), { cache: false });
    this.loaders.set(kind, loader);
    return loader.load(id) as Promise<RowsByKind[Kind] | undefined>;
  }

  event(position: number): LoggedEvent | undefined {
    const event = this.aggregate.event(position);
    return event && mayReadEvent(this.reader, event) ? event : undefined;
  }

  async events(
    query: EventQuery,
    after: number | undefined,
    newestFirst: boolean,
    most: number,
  ): Promise<Slice<LoggedEvent>> {
    const now = await this.savedPosition();
    const range = newestFirst
      ? { after: 0, through: Math.min(now, (after ?? now + 1) - 1) }
      : { after: after ?? 0, through: now };
    return searchEvents(this.aggregate, this.reader, query, { ...range, newestFirst, most });
  }

  rows<Kind extends RowKind>(
    kind: Kind,
    listing: Listing<RowsByKind[Kind]>,
    pagination: Pagination,
  ): Promise<Slice<RowsByKind[Kind]>> {
    return listRows(this.aggregate, kind, listing, pagination);
  }

  /** The latest position, once it is on disk. */
  async savedPosition(): Promise<number> {
    const { position } = this.state.meta;
    await this.saved();
    return position;
  }
}
