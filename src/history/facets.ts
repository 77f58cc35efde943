import type { RowKind, RowsByKind } from '../../projections/state.ts';
import { taskStatus } from '../../projections/tasks.ts';

/**
 * The keys that a closed row is indexed under, so that a list with a filter reads only rows that are likely to pass it.
 * A facet is a scope, such as one task or one reader, and a class within it, such as a status.
 */

export const SCOPES = {
  all: '',
  warRoom: 'w',
  /** Escalations that the engine raised, and resolved too. */
  recovered: 'r',
  party: (member: string) => `p${member}`,
  holder: (member: string) => `h${member}`,
  task: (id: string) => `t${id}`,
  incident: (id: string) => `i${id}`,
};

/** Every pairing of a scope and a class. */
export const facets = (kind: RowKind, scopes: readonly string[], classes: readonly string[] = ['']): string[] =>
  scopes.flatMap((scope) => classes.map((each) => `${kind}\n${scope}\n${each}`));

const FACETS: { [Kind in RowKind]?: (row: RowsByKind[Kind]) => string[] } = {
  tasks: (task) =>
    facets('tasks', [SCOPES.all, ...(task.owner ? [SCOPES.holder(task.owner)] : [])], [taskStatus(task)]),
  handoffs: ({ from, to, taskIds, status }) =>
    facets('handoffs', [SCOPES.all, SCOPES.party(from), SCOPES.party(to), ...taskIds.map(SCOPES.task)], [status]),
  escalations({ route, raisers, assigned, assignee, incident, raisedBy, decision, severity }) {
    const scopes = [SCOPES.all];
    scopes.push(...(route === 'WAR_ROOM' ? [SCOPES.warRoom] : [...raisers, ...assigned].map(SCOPES.party)));
    if (assignee !== null) scopes.push(SCOPES.holder(assignee));
    if (incident !== null) scopes.push(SCOPES.incident(incident));
    if (raisedBy === null && decision?.by === null) scopes.push(SCOPES.recovered);
    // Its status follows from this: INFO is logged, and any other is resolved.
    return facets('escalations', scopes, [severity]);
  },
  incidents: () => facets('incidents', [SCOPES.all]),
};

export const facetsOf = <Kind extends RowKind>(kind: Kind, row: RowsByKind[Kind]): string[] =>
  FACETS[kind]?.(row) ?? [];
