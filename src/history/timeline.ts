import type { Incident } from '../../projections/incidents.ts';
import type { LoggedEvent } from '../domain/codec.ts';
import type { EventType } from '../domain/events/index.ts';
import { LIMITS } from '../domain/limits.ts';
import { commandEnd, commandStart } from './command-bounds.ts';
import type { EventQuery } from './query.ts';
import { type Slice, searchEvents } from './search.ts';
import type { View } from './view.ts';

/**
 * An incident's story is drawn from several searches, each of which is asked for one slice:
 * - the lead-up: what its members and tasks last did before it, and the messages that a loop cites;
 * - each command that touched one of its escalations, whole, which holds the cause and all that followed from it;
 * - while it was open: the war room's events about its members, and all about its tasks.
 */

const LEAD_UP_EVENTS = 20;
/** Of a mass death, the first few stand for the rest. */
const SUBJECTS = 10;
const ROUTINE: EventType[] = ['HeartbeatReceived', 'InboxRead', 'MemberSeen', 'LeaseRenewed', 'TokenIssued'];

interface Subjects {
  members: string[];
  taskIds: string[];
  cited: number[];
}

type Search = (query: EventQuery, after: number, through: number, most: number) => Promise<Slice<LoggedEvent>>;

const searcher =
  ({ aggregate, reader }: View, newestFirst: boolean): Search =>
  (query, after, through, most) =>
    searchEvents(aggregate, reader, query, { after, through, newestFirst, most });

async function subjectsOf(view: View, incident: Incident, now: number): Promise<Subjects> {
  const query = { matter: incident.id, types: ['EscalationRaised'] };
  const { items } = await searcher(view, false)(query, incident.position - 1, now, SUBJECTS);
  const ids = new Set([incident.root, ...items.map(({ data }) => (data as { id: string }).id)]);
  const escalations = (await Promise.all([...ids].map((id) => view.find('escalations', id)))).filter((row) => !!row);
  const members = escalations.flatMap(({ about, raisedBy, waits, loop }) => [
    ...[about, raisedBy].filter((name) => name !== null),
    ...waits.map(({ member }) => member),
    ...(loop?.members ?? []),
  ]);
  return {
    members: [...new Set(members)].slice(0, SUBJECTS),
    taskIds: [...new Set(escalations.flatMap(({ taskIds }) => taskIds))].slice(0, SUBJECTS),
    cited: escalations.flatMap(({ loop }) => loop?.messages ?? []),
  };
}

async function leadUp(view: View, { members, taskIds }: Subjects, through: number): Promise<number[]> {
  const latest = async (query: EventQuery, most: number): Promise<number[]> =>
    (await searcher(view, true)(query, 0, through, most)).items.map(({ position }) => position);
  const about: EventQuery[] = [...members.map((member) => ({ member })), ...taskIds.map((taskId) => ({ taskId }))];
  const deeds = await Promise.all(about.map((query) => latest({ ...query, exceptTypes: ROUTINE }, LEAD_UP_EVENTS)));
  const lastBeats = await Promise.all(members.map((member) => latest({ member, types: ['HeartbeatReceived'] }, 1)));
  return [...[...new Set(deeds.flat())].sort((a, b) => b - a).slice(0, LEAD_UP_EVENTS), ...lastBeats.flat()];
}

/** The events of an incident's timeline that come after a position, as far as the log is on disk. */
export async function timelineOf(
  view: View,
  incident: Incident,
  after: number,
  most: number,
): Promise<Slice<LoggedEvent>> {
  const { aggregate } = view;
  const now = await view.savedPosition();
  const search = searcher(view, false);
  const start = commandStart(aggregate, incident.position);
  const end = Math.min(now, commandEnd(aggregate, incident.closedPosition ?? now));
  const subjects = await subjectsOf(view, incident, now);

  const positions = new Set([...subjects.cited, ...(after < start ? await leadUp(view, subjects, start - 1) : [])]);
  // Beyond the end of any search's slice, there may be events that none has listed.
  let horizon = now;
  const take = ({ items, more }: Slice<LoggedEvent>): number[] => {
    if (more) horizon = Math.min(horizon, items.at(-1)?.position ?? horizon);
    return items.map(({ position }) => position);
  };
  const meanwhile: EventQuery[] = [
    ...subjects.members.map((member) => ({ member, warRoom: true })),
    ...subjects.taskIds.map((taskId) => ({ taskId })),
  ];
  for (const query of meanwhile)
    for (const position of take(await search(query, Math.max(after, start), end, most + 1))) positions.add(position);

  // The first escalation may be older than the incident, if it only later became a blocker.
  for (const matter of [incident.id, incident.root]) {
    let covered = after;
    const own = take(await search({ matter }, after, now, most + 1));
    const straddled = after > 0 ? await search({ matter }, commandStart(aggregate, after) - 1, after, 1) : undefined;
    for (const position of [...(straddled?.items.length ? [after] : []), ...own]) {
      if (position < covered) continue;
      const first = Math.max(covered + 1, commandStart(aggregate, position));
      covered = Math.max(covered, commandEnd(aggregate, position));
      for (let each = first; each <= covered; each++) positions.add(each);
    }
  }

  const items: LoggedEvent[] = [];
  let characters = 0;
  for (const position of [...positions].sort((a, b) => a - b)) {
    const event = position > after && position <= horizon ? view.event(position) : undefined;
    if (!event) continue;
    if (items.length >= most || characters >= LIMITS.pageCharacters) return { items, more: true };
    items.push(event);
    characters += JSON.stringify(event.data).length;
  }
  return { items, more: horizon < now };
}
