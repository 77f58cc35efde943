import { memberHealth, swarmHealth } from '../../projections/health.ts';
import { statusOf } from '../../projections/members.ts';
import { taskStatus } from '../../projections/tasks.ts';
import { deliveryOf, escalationOf, summaryOf } from '../../src/domain/events/index.ts';
import { listed } from '../../src/domain/text.ts';
import { briefing } from '../../src/rules/members/briefing.ts';

/** How a scenario prints events, and what `show` can print of the state. */

const pad = (number) => String(number).padStart(2, '0');

export function clock(at) {
  const seconds = Math.floor(at / 1000);
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ''}${pad(Math.floor(seconds / 60) % 60)}:${pad(seconds % 60)}`;
}

export function describeEvent(event) {
  const { data } = event;
  const told = deliveryOf(event)?.to ?? [];
  const raised = event.type === 'EscalationRaised';
  const notes = [
    ['HandoffSent', 'NoticeSent'].includes(event.type) && data.id,
    raised && `${data.trigger}, ${data.route} to ${data.assignee ?? 'nobody'}`,
    raised && data.incident,
    data.blocks?.length > 0 && `blocks ${data.blocks.join(', ')}`,
    data.moves?.length > 0 && `moves ${data.moves.join(', ')}`,
    told.length > 0 && `inbox of ${listed(told, 5)}`,
    escalationOf(event) && data.page && 'PAGE',
  ].filter(Boolean);
  // The reply to a refused call is printed whole, so its event only needs naming.
  const summary = event.type === 'CommandRefused' && data.count === 1 ? data.code : summaryOf(event);
  return `${clock(event.at)} ${event.type}: ${summary}${notes.length > 0 ? ` [${notes.join('; ')}]` : ''}`;
}

export const describeItem = ({ kind, from, text, read, owed }) =>
  `${kind} from ${from ?? 'the engine'}${owed ? ', owed' : ''}${read ? ', read' : ''}: ${text}`;

export const VIEWS = {
  inbox({ state }, name) {
    const items = state.items.list('all', name);
    return items.length > 0 ? items.map(describeItem) : ['(empty)'];
  },
  briefing: (swarm, name) => briefing(swarm.state, swarm, swarm.state.members.get(name)).split('\n').filter(Boolean),
  member(swarm, name) {
    const member = swarm.state.members.get(name) ?? swarm.closed('members', name);
    const { manager, incarnation, cell, scope, trust, lastState } = member;
    const facts = Object.entries({ manager, incarnation, cell, scope, trust, lastState }).filter(([, value]) => value);
    return [[statusOf(member), ...facts.map(([fact, value]) => `${fact}=${JSON.stringify(value)}`)].join(' ')];
  },
  task(swarm, id) {
    const open = swarm.state.tasks.get(id);
    const task = open ?? swarm.closed('tasks', id);
    return [`${taskStatus(task)}, owned by ${task.owner ?? 'nobody'}${open ? '' : ', out of memory'}`];
  },
  escalation(swarm, id) {
    const row = swarm.state.escalations.get(id) ?? swarm.closed('escalations', id);
    const due = row.dueAt === null ? 'no deadline' : `due at ${clock(row.dueAt)}`;
    return [`${row.status}, ${row.severity}, with ${row.assignee ?? 'nobody'}, ${due}, reports: ${row.reportCount}`];
  },
  health({ state }, name) {
    const { score, factors } = name ? memberHealth(state, state.members.get(name)) : swarmHealth(state);
    return [`score ${score}`, ...factors.map(({ name, penalty, detail }) => `-${penalty} ${name}: ${detail}`)];
  },
};
