import type { Incident } from '../../../projections/incidents.ts';
import { loggerOf } from '../../../projections/members.ts';
import { backoff } from '../../domain/limits.ts';
import { counted, listed } from '../../domain/text.ts';
import { defineTimer } from '../kernel/reactions.ts';

/** One bounded inbox item stands for all of an incident's escalations, and is replaced as they come and go. */
export const digest = defineTimer<Incident>({
  table: (state) => state.incidents,
  dueAt(state, incident) {
    if (incident.undigestedSince === null) return null;
    return incident.undigestedSince + backoff(state.settings.limits.heartbeat, Math.min(incident.digests, 3));
  },
  *fire(state, incident) {
    const subjects = new Map<string, string[]>();
    const notify = new Set<string>();
    let others = 0;
    for (const { route, trigger, about, id, grouped, assignee } of state.escalations.where('incident', incident.id)) {
      if (grouped && assignee !== null) notify.add(assignee);
      // An agent may read the digest, so it details only what the whole war room may know.
      if (route !== 'WAR_ROOM') {
        others++;
        continue;
      }
      const names = subjects.get(trigger) ?? [];
      subjects.set(trigger, names);
      names.push(about ? `${about} (${id})` : id);
    }
    if (subjects.size > 0) notify.add(loggerOf(state).id);
    const text = [
      `Incident ${incident.id} has ${counted(incident.open, 'open escalation')}, of ${incident.total} in all.`,
      ...[...subjects].map(([trigger, names]) => `${trigger}: ${listed(names)}.`),
      ...(others > 0 ? [`Outside the war room: ${others}.`] : []),
    ].join('\n');
    yield { type: 'IncidentDigested', data: { incident: incident.id, text, notify: [...notify] } };
  },
});
