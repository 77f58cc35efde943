import { z } from 'zod';
import { defineEvent, noted } from './define.ts';
import { id, mentions, name, names, note, ownerChange, replyCredit, text } from './fields.ts';

const taskChange = { ...mentions, ...ownerChange, id };

const taskClosed = (verb: string) =>
  defineEvent(
    { ...taskChange, note, notify: names },
    {
      audience: 'everyone',
      summary: ({ id, note }, actor) => `${actor} ${verb} ${id}${noted(note)}`,
      delivery: ({ id, note, notify }, actor) => ({
        to: notify,
        kind: 'TASK',
        text: `${actor} ${verb} task ${id}${noted(note)}`,
      }),
    },
  );

export const taskEvents = {
  TaskDelegated: defineEvent(
    { ...taskChange, ...replyCredit, title: text, description: note, to: name, parentId: id.nullable() },
    {
      audience: 'everyone',
      summary: ({ id, to, title }, actor) => `${actor} delegated ${id} to ${to}: ${title}`,
      delivery: ({ to, title, description }) => ({
        to: [to],
        kind: 'TASK',
        text: description ? `${title}\n\n${description}` : title,
      }),
    },
  ),
  TaskReassigned: defineEvent(
    { ...taskChange, ...replyCredit, from: name.nullable(), to: name, notify: names },
    {
      audience: 'everyone',
      involves: ({ from, to }) => [from, to],
      summary: ({ id, from, to }) => `Task ${id} passed from ${from ?? 'nobody'} to ${to}.`,
      delivery: ({ id, from, to, notify }) => ({
        to: notify,
        kind: 'TASK',
        text: `Task ${id} now belongs to ${to}${from ? `, in place of ${from}` : ''}.`,
      }),
    },
  ),
  TaskCompleted: taskClosed('completed'),
  TaskCancelled: taskClosed('cancelled'),
  TaskReported: defineEvent(
    { ...taskChange, boardOwner: name.nullable(), blocked: z.boolean() },
    {
      audience: 'everyone',
      summary: ({ id, boardOwner, blocked }) =>
        `The board shows ${id} ${blocked ? 'blocked, ' : ''}with ${boardOwner ?? 'no owner'}.`,
    },
  ),
  /** `leaves` says that nothing holds the task in memory any more. */
  TaskRested: defineEvent(
    { ...ownerChange, id, leaves: z.boolean() },
    {
      audience: 'everyone',
      summary: ({ id }) => `Task ${id} rested for a day, which ends its round.`,
    },
  ),
};
