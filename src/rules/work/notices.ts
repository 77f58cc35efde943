import { z } from 'zod';
import { mayEver } from '../charter/reach.ts';
import { defineCommand, findRow, isRefused, next, type Refused, refuse } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { findMembers } from '../members/names.ts';
import { type Contact, checkAllowed, checkCanOwe, checkNotSelf, checkRoom, replyEffects } from './contact.ts';
import { mention } from './mentions.ts';

const noticeSend = defineCommand({
  description: "Give notice to one or more members. It stays in each one's inbox until they acknowledge it.",
  input: z.object({
    key: field.key,
    to: field.distinct(field.label).min(1, 'must name at least one member').describe('Who must acknowledge it.'),
    text: field.words.describe('What they must know.'),
    taskId: field.id.optional().describe('The task that it is about.'),
  }),
  usableBy: (state, member) => mayEver(state, 'notify', member),
  decide(state, { to: names, text, taskId }, context) {
    const recipients = findMembers(state, context, 'to', names);
    if (isRefused(recipients)) return recipients;
    const taskIds = taskId === undefined ? [] : [taskId];
    const contacts = recipients.map((to): Contact => ({ verb: 'notify', from: context.actor, to, taskIds, text }));
    const first = (check: (contact: Contact) => Refused | undefined): Refused | undefined => {
      for (const contact of contacts) {
        const refused = check(contact);
        if (refused) return refused;
      }
      return undefined;
    };
    const mentions = first(checkCanOwe) ?? mention(state, taskIds, context, 'known');
    if (isRefused(mentions)) return mentions;
    const refused =
      first(checkNotSelf) ?? first((each) => checkAllowed(state, each)) ?? first((each) => checkRoom(state, each));
    if (refused) return refused;

    const id = `n${state.nextPosition}`;
    const to = contacts.map((each) => each.to.id);
    const dueAt = contacts.map((each) => context.now + state.limitsOf(each.to).acknowledge);
    const spends = contacts.filter((each) => replyEffects(state, each)?.spendsReply).map((each) => each.to.id);
    return { events: [{ type: 'NoticeSent', data: { id, to, text, ...mentions, dueAt, spends } }], result: { id } };
  },
});

const noticeAcknowledge = defineCommand({
  description: 'Confirm that you have taken in a notice.',
  input: z.object({ key: field.key, id: field.id.describe("The notice's id, from your inbox.") }),
  decide(state, { id }, context) {
    const notice = findRow(state, context, 'notices', id);
    const { id: name } = context.actor;
    if (!notice?.to.includes(name)) return refuse('NOT_FOUND', `No notice ${id} was sent to you.`, next('inboxRead'));
    if (!notice.awaiting.includes(name))
      return refuse('ALREADY_DONE', `You have already acknowledged ${id}.`, next('inboxRead'));
    return {
      events: [{ type: 'NoticeAcknowledged', data: { id, from: notice.from, taskIds: notice.taskIds } }],
      result: { id },
    };
  },
});

export const noticeCommands = { noticeSend, noticeAcknowledge };
