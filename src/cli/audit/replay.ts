import type { Client } from '../../client/index.ts';
import { IncidentEscalationsDocument, IncidentNamedDocument, IncidentTimelineDocument } from '../generated.ts';
import { collect } from '../paging.ts';
import { nameOf } from '../views/styles.ts';
import { fetchHierarchy, type Hierarchy } from './hierarchy.ts';
import { span } from './times.ts';

/** All that there is to tell of one incident. */
export type Replay = Awaited<ReturnType<typeof fetchReplay>>;

/** Takes an incident's id, or that of one of its escalations. */
export async function fetchReplay(client: Client, swarm: string | undefined, typed: string, limit: number) {
  const { swarm: found } = await client.query(IncidentNamedDocument, { swarm, id: typed.trim().toLowerCase() });
  const incident = found.incident ?? found.escalation?.incident;
  if (!incident) throw new Error(`There is no incident ${typed} that you may read. \`warroom replay\` lists them.`);
  const { id } = incident;
  const [timeline, escalations] = await Promise.all([
    collect(limit, async (page) => {
      const data = await client.query(IncidentTimelineDocument, { swarm, id, ...page });
      return data.swarm.incident?.timeline ?? null;
    }),
    collect(limit, async (page) => {
      const data = await client.query(IncidentEscalationsDocument, { swarm, id, ...page });
      return data.swarm.incident?.escalations ?? null;
    }),
  ]);
  const involved = new Set(timeline.nodes.flatMap(({ members }) => members));
  const hierarchy = (asOf: number) => fetchHierarchy(client, swarm, asOf, involved);

  return {
    swarm: found.name,
    ...incident,
    timeline: timeline.nodes,
    escalations: escalations.nodes,
    more: timeline.more || escalations.more,
    before: await hierarchy(incident.openedPosition - 1),
    /** Once its cause had taken effect. */
    during: await hierarchy(incident.openedPosition),
    /** When it closed or, while it is open, now. */
    after: await hierarchy(incident.closedPosition ?? found.position),
  };
}

export const hierarchiesOf = ({ before, during, after, closedAt }: Replay): [string, Hierarchy][] => [
  ['Before', before],
  ['During', during],
  [closedAt ? 'After' : 'Now', after],
];

/** When an event happened, counted from the incident's opening. */
export function offsetOf({ openedAt }: Replay, at: string): string {
  const ms = Date.parse(at) - Date.parse(openedAt);
  return `${ms < 0 ? '-' : '+'}${span(Math.abs(ms))}`;
}

export const DECISION_COLUMNS = ['Escalation', 'Trigger', 'Severity', 'Decided by', 'Took', 'Decision'];

export const decisionRows = ({ escalations }: Replay): string[][] =>
  escalations.map(({ id, trigger, severity, raisedAt, assignee, decision }) => {
    if (!decision) return [id, trigger, severity, '', '', `Still open, with ${assignee?.name}.`];
    const verdict = decision.approved === null ? '' : decision.approved ? 'Approved: ' : 'Denied: ';
    const took = span(Date.parse(decision.at) - Date.parse(raisedAt));
    return [id, trigger, severity, nameOf(decision.by), took, verdict + decision.text];
  });
