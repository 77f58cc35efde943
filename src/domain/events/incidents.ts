import { listed } from '../text.ts';
import { defineEvent } from './define.ts';
import { id, name, names, text } from './fields.ts';

export const incidentEvents = {
  RedAlertRaised: defineEvent(
    { found: text, about: name.nullable() },
    {
      audience: 'warRoom',
      involves: ({ about }) => [about],
      summary: ({ found, about }, actor) => `Red alert from ${actor}${about ? ` about ${about}` : ''}: ${found}`,
    },
  ),
  /** A condition is over, whose escalation someone had already resolved. */
  EpisodeEnded: defineEvent(
    { episode: id, escalation: id },
    {
      audience: () => [],
      summary: ({ escalation }) => `What ${escalation} was raised for is over.`,
    },
  ),
  IncidentDigested: defineEvent(
    { incident: id, text, notify: names },
    {
      audience: ({ notify }) => notify,
      summary: ({ incident, notify }) => `A digest of incident ${incident} went to ${listed(notify, 3)}.`,
      delivery: ({ incident, text, notify }) => ({ to: notify, kind: 'SIGNAL', text, ref: incident, replaces: true }),
    },
  ),
};
