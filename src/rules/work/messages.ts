import { z } from 'zod';
import type { DataOf } from '../../domain/events/index.ts';
import { mayEver } from '../charter/reach.ts';
import { defineCommand, isRefused } from '../kernel/command.ts';
import * as field from '../kernel/inputs.ts';
import { fingerprintOf } from '../loops/fingerprint.ts';
import { checkLoops } from '../loops/loops.ts';
import { findMember } from '../members/names.ts';
import { type Contact, checkAllowed, checkNotSelf, checkRoom, replyEffects } from './contact.ts';
import { mention, unknownTask } from './mentions.ts';

const messageSend = defineCommand({
  description: 'Send a message to one member. It needs no answer, and moves no work.',
  input: z.object({
    key: field.key,
    to: field.label.describe('Who gets it.'),
    text: field.text.describe('What you have to say.'),
    taskId: field.id.optional().describe('The task that it is about. Some charters require one.'),
  }),
  usableBy: (state, member) => mayEver(state, 'message', member),
  decide(state, { to: name, text, taskId }, context) {
    const { actor: from, now } = context;
    const to = findMember(state, context, 'to', name);
    if (isRefused(to)) return to;
    if (taskId === undefined && state.settings.tasks === 'delegated' && !from.human && !to.human) {
      return unknownTask(state, context, 'A message between agents must name its task, in taskId.');
    }
    const mentions = mention(state, taskId === undefined ? [] : [taskId], context, 'known');
    if (isRefused(mentions)) return mentions;
    const contact: Contact = { verb: 'message', from, to, taskIds: mentions.taskIds, text };
    const fingerprint = fingerprintOf(contact);
    const refused =
      checkNotSelf(contact) ??
      checkAllowed(state, contact) ??
      checkLoops(state, contact, fingerprint, now) ??
      checkRoom(state, contact);
    if (refused) return refused;
    const data: DataOf<'MessageSent'> = {
      from: from.id,
      to: to.id,
      text,
      ...mentions,
      print: fingerprint,
      ...replyEffects(state, contact),
    };
    return { events: [{ type: 'MessageSent', data }], result: { position: state.nextPosition } };
  },
});

export const messageCommands = { messageSend };
