import type { Tool } from '@modelcontextprotocol/server';
import type { Member } from '../../../projections/members.ts';
import type { State } from '../../../projections/state.ts';
import { inputSchemaOf } from '../../../schema/kernel/mutation.ts';
import { COMMANDS, type CommandName } from '../../rules/index.ts';
import type { Command } from '../../rules/kernel/command.ts';
import { isUsable } from '../../rules/kernel/gates.ts';
import { LOOK_UP_TOOL } from './lookups.ts';
import { MORE, toolNameOf } from './names.ts';

/** Which tools a member is listed. Their definitions come from the commands' own. */

/** Models choose worse among more, and every definition takes room in every prompt. */
const TOOLS_MAX = 20;
const OWN_TOOLS_MAX = TOOLS_MAX - [LOOK_UP_TOOL.name, MORE].length;

/** As many of these as there is room for get a tool of their own, in this order. */
const MOST_NEEDED: CommandName[] = [
  'boot',
  'inboxRead',
  'idle',
  'handoffSend',
  'handoffAccept',
  'handoffDecline',
  'messageSend',
  'escalationRaise',
  'escalationResolve',
  'approvalRedeem',
  'redAlertRaise',
  'taskDelegate',
  'taskComplete',
  'runLog',
  'leaseAcquire',
  'leaseRelease',
  'heartbeat',
  'noticeAcknowledge',
  'cryForHelp',
  'noticeSend',
  'stop',
];

export const commandOf = (name: CommandName): Command => COMMANDS[name] as Command;

export const MEMBER_COMMANDS = [...new Set([...MOST_NEEDED, ...(Object.keys(COMMANDS) as CommandName[])])].filter(
  (name) => commandOf(name).caller === 'member',
);

/** The server checks these, and names the limit that is passed. To a model they are noise. */
const NOISE = ['$schema', 'title', 'minLength', 'maxLength', 'maxItems'];

function ownTool(name: CommandName): Tool {
  const isNoise = (key: string, value: unknown) => NOISE.includes(key) && typeof value !== 'object';
  const text = JSON.stringify(inputSchemaOf(commandOf(name)), (key, value) =>
    isNoise(key, value) ? undefined : value,
  );
  const inputSchema = { ...JSON.parse(text), additionalProperties: false };
  return { name: toolNameOf(name), description: commandOf(name).description, inputSchema };
}

function summary(name: CommandName): string {
  const { properties, required = [] } = inputSchemaOf(commandOf(name));
  const fields = Object.entries(properties)
    .filter(([field]) => field !== 'key')
    .map(([field, { type = 'JSON', description }]) => {
      const optional = required.includes(field) ? '' : '?';
      return `\n  ${field}${optional} (${type}): ${description}`;
    });
  return `${toolNameOf(name)}: ${commandOf(name).description}${fields.join('')}`;
}

const DEFINITIONS = MEMBER_COMMANDS.map((name) => ({ name, tool: ownTool(name), summary: summary(name) }));
type Definition = (typeof DEFINITIONS)[number];

/** Some clients cut a tool's description short, so the calls are described where their input is. */
function sharedTool(rare: Definition[]): Tool {
  const names = rare.map(({ tool }) => tool.name);
  const described = rare.map((definition) => definition.summary).join('\n');
  return {
    name: MORE,
    description: `Make one of the rarer calls: ${names.join(', ')}.`,
    inputSchema: {
      type: 'object',
      properties: {
        call: { type: 'string', enum: names, description: 'Which call.' },
        input: { type: 'object', description: `Its arguments. A ? marks an optional one.\n${described}` },
      },
      required: ['call'],
    },
  };
}

function offerTo(state: State, member: Member): { own: Definition[]; rare: Definition[] } {
  const usable = DEFINITIONS.filter(({ name }) => isUsable(state, commandOf(name), member));
  return { own: usable.slice(0, OWN_TOOLS_MAX), rare: usable.slice(OWN_TOOLS_MAX) };
}

export function toolsFor(state: State, member: Member): Tool[] {
  const { own, rare } = offerTo(state, member);
  return [...own.map(({ tool }) => tool), LOOK_UP_TOOL, ...(rare.length > 0 ? [sharedTool(rare)] : [])];
}

/** A mutation as this member calls it. */
export function toolCallOf(state: State, member: Member, mutation: string, input: unknown) {
  const tool = toolNameOf(mutation);
  const isRare = offerTo(state, member).rare.some(({ name }) => name === mutation);
  return isRare ? { tool: MORE, arguments: { call: tool, input } } : { tool, arguments: input };
}
