import { z } from 'zod';
import type { InboxItem } from '../../../projections/inbox.ts';
import { deliveredItem, positionOfItem } from '../../../projections/inbox.ts';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { probeRef } from '../../domain/events/members.ts';
import { LIMITS } from '../../domain/limits.ts';
import { defineCommand, next, type Records, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';

/** A probe, and then the oldest unread items, as far as one reply can carry them. */
export function nextUnread(state: State, member: Member, most: number): InboxItem[] {
  const probe = state.items.first('ref', probeRef(member.id));
  const items = probe ? [probe] : [];
  let characters = 0;
  for (const item of state.items.where('unread', member.id)) {
    if (items.length >= most || characters > LIMITS.pageCharacters) break;
    if (item.id !== probe?.id) items.push(item);
    characters += item.characters;
  }
  return items;
}

/** One of a member's own items. One that has left memory is found in the log. */
export function findItem(state: State, records: Records, member: string, id: string): InboxItem | undefined {
  const open = state.items.get(id);
  const event = open ? undefined : records.event(positionOfItem(id));
  const item = event ? deliveredItem(state, event, member) : open;
  return item?.id === id && item.member === member ? item : undefined;
}

const inboxRead = defineCommand({
  description:
    'Get your unread items, and mark them as read. A handoff, a notice or an escalation stays in your inbox until you answer it.',
  input: z.object({
    key: field.key,
    ids: field
      .distinct(field.id, LIMITS.pageItems)
      .optional()
      .describe('Read just these items. By default: probes, then the oldest unread.'),
    first: field.count
      .min(1)
      .max(LIMITS.pageItems, `is above the limit of ${LIMITS.pageItems}`)
      .default(50)
      .describe('How many at most.'),
    wait: field
      .span(0, LIMITS.inboxWaitMs)
      .optional()
      .describe('If nothing is unread, wait this long for an item, such as "30s". 5m at most.'),
  }),
  exemptFrom: ['quarantine', 'silence'],
  decide(state, { ids, first }, { actor, records }) {
    const items = ids ? [] : nextUnread(state, actor, first);
    for (const id of ids ?? []) {
      const item = findItem(state, records, actor.id, id);
      if (!item) return refuse('NOT_FOUND', `Your inbox has had no item ${id}.`, next('inboxRead'));
      items.push(item);
    }
    const read = items.filter((item) => !item.read).map(({ id }) => id);
    const probed = items.some((item) => item.kind === 'PROBE' && !item.read);
    return { events: [{ type: 'InboxRead', data: { read, probed } }], result: { ids: items.map(({ id }) => id) } };
  },
});

export const inboxCommands = { inboxRead };
