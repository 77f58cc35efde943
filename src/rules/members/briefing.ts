import { isOverBudget, payerOf } from '../../../projections/budgets.ts';
import { type Member, moderatorOf } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { taskStatus } from '../../../projections/tasks.ts';
import { formatDuration, listed, preview } from '../../domain/text.ts';
import { VERBS, type Verb } from '../../domain/vocabulary.ts';
import { describeReach } from '../charter/reach.ts';
import { textOfItem } from '../inbox/texts.ts';
import type { Records } from '../kernel/command.ts';

const NAMES_SHOWN = 20;
const LINES_SHOWN = 10;

const CALLS: Record<Verb, string> = {
  message: 'You may message (messageSend)',
  handoff: 'You may hand work to (handoffSend)',
  delegate: 'You may delegate to (taskDelegate)',
  notify: 'You may give notice to (noticeSend)',
};

/** Another member's words, marked so that they cannot pass for the briefing's own. */
const quoted = (text: string): string => JSON.stringify(preview(text));

function section(title: string, lines: string[], total: number): string[] {
  if (total === 0) return [];
  const more = total > lines.length ? [`- and ${total - lines.length} more`] : [];
  return ['', `${title} (${total}):`, ...lines.map((line) => `- ${line}`), ...more];
}

function standing(state: State, member: Member): (string | false)[] {
  const { settings } = state;
  if (member.silent) return ['You are a silent observer: you may read, and send nothing.'];
  const payer = payerOf(state, member);
  return [
    member.quarantined && 'You are in quarantine. Do no work until a human releases you.',
    ...VERBS.map((verb) => {
      const reach = describeReach(state, verb, member, NAMES_SHOWN);
      return reach !== '' && `${CALLS[verb]}: ${reach}.`;
    }),
    `For anything else, and for decisions, call escalationRaise: it goes to ${settings.escalate === 'chain' ? 'your manager' : 'a human'}.`,
    settings.tasks === 'delegated' && 'A message to an agent must name an existing task.',
    member.scope !== null && `Your scope: ${listed(member.scope, NAMES_SHOWN) || 'none'}.`,
    payer.budget !== null &&
      `Budget: ${payer.spent} of ${payer.budget.amount} per ${formatDuration(payer.budget.per)} is spent${isOverBudget(payer) ? ', which stops handoffs and spawns' : ''}.`,
  ];
}

/** Where a member stands, for the start of its work. It is bounded, and says what it leaves out. */
export function briefing(state: State, records: Records, member: Member): string {
  const { id, role, cell, manager } = member;
  const { items, tasks, escalations } = state;
  const owed = items.list('owed', id, LINES_SHOWN);
  return [
    `You are ${id}, with the role ${role}${cell ? ` in the cell ${cell}` : ''}, in the swarm ${state.settings.swarm}.`,
    `${manager ? `Your manager is ${manager}. ` : ''}The moderator is ${moderatorOf(state).id}.`,
    ...standing(state, member),
    !member.human &&
      `Once you send a heartbeat, send one every ${formatDuration(state.limitsOf(member).heartbeat)} until you idle or stop.`,
    ...section(
      'Your tasks',
      tasks
        .list('owner', id, LINES_SHOWN)
        .map((task) => `${task.id} [${taskStatus(task)}]${task.title ? ` ${quoted(task.title)}` : ''}`),
      tasks.count('owner', id),
    ),
    ...section(
      'Unread; call inboxRead for the whole text',
      items
        .list('unread', id, LINES_SHOWN)
        .map((item) => `${item.kind} from ${item.from ?? 'the engine'}: ${quoted(textOfItem(records, item))}`),
      items.count('unread', id),
    ),
    ...section(
      'Waiting for your answer',
      owed.map((item) => `${item.kind} ${item.ref} from ${item.from}: ${quoted(textOfItem(records, item))}`),
      items.count('owed', id),
    ),
    ...section(
      'Escalations for you to resolve or forward',
      escalations
        .list('assignee', id, LINES_SHOWN)
        .map((each) => `${each.id} [${each.severity}]: ${quoted(each.found)}`),
      escalations.count('assignee', id),
    ),
  ]
    .filter((line) => line !== false)
    .join('\n');
}
