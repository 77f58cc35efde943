import { memberNamed } from '../../projections/members.ts';
import { closedRowKey, type RowKind, type RowsByKind, State } from '../../projections/state.ts';
import type { Row } from '../../projections/table.ts';
import type { Event } from '../domain/events/index.ts';
import type { CommandName } from './index.ts';
import { RULEBOOK } from './index.ts';
import type { Records } from './kernel/command.ts';
import { Governor, type Reply } from './kernel/governor.ts';

/** A swarm that lives in memory alone, on a clock that moves only when told. It runs the server's own rules. */
export class InMemorySwarm implements Records {
  readonly state = new State();
  readonly events: Event[] = [];
  readonly governor = new Governor(RULEBOOK, this.state, this, (events) => {
    for (const event of events) this.events.push(event);
  });
  now: number;
  private readonly closedRows = new Map<string, Row>();

  constructor(now: number) {
    this.now = now;
    this.state.onClose((kind, row) => this.closedRows.set(closedRowKey(kind, row.id), row));
  }

  closed<Kind extends RowKind>(kind: Kind, id: string): RowsByKind[Kind] | undefined {
    return this.closedRows.get(closedRowKey(kind, id)) as RowsByKind[Kind] | undefined;
  }

  event(position: number): Event | undefined {
    return this.events[position - 1];
  }

  /** Makes a call as a member or, with null, as the admin. Nobody has a usable token here. */
  call(
    member: string | null,
    name: CommandName,
    input: Record<string, unknown> = {},
    incarnation: number | null = null,
  ): Reply {
    const actor = member === null ? null : memberNamed(this.state, member);
    if (actor === undefined || actor?.retired) throw new Error(`${member} is not a member.`);
    return this.governor.call(
      { name, actor, input, incarnation, mint: (holder) => `none:${holder}:${this.state.nextPosition}` },
      this.now,
    );
  }

  /** Moves the clock on, and fires each timer at the moment that it is due. */
  advanceTo(time: number): void {
    while (this.governor.nextDueAt <= time) {
      this.now = Math.max(this.now, this.governor.nextDueAt);
      this.governor.fireNext(this.now);
    }
    this.now = Math.max(this.now, time);
  }
}
