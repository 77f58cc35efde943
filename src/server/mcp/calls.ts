import { type CallToolResult, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { ExecutionResult } from 'graphql';
import { positionOfItem } from '../../../projections/inbox.ts';
import type { Caller } from '../../../schema/kernel/context.ts';
import type { CallError } from '../../domain/errors.ts';
import type { Refusal } from '../../domain/refusal.ts';
import { listed, nearest, preview } from '../../domain/text.ts';
import type { CommandName } from '../../rules/index.ts';
import { refuseInput, withoutNulls } from '../../rules/kernel/gates.ts';
import { prepare } from '../graphql/documents.ts';
import type { Operations } from '../graphql/operations.ts';
import { LISTS, lookUpInput, RECORDS } from './lookups.ts';
import { type Arguments, LOOK_UP, MORE, mutationOf, toolNameOf, toolResult } from './names.ts';
import { mutationDocument } from './selections.ts';
import { bounded, RESULT_LENGTH, slice, tidy } from './shorten.ts';
import { commandOf, MEMBER_COMMANDS, toolCallOf } from './tools.ts';

export type MemberCaller = Exclude<Caller, 'admin'>;

const DOCUMENTS = new Map<string, string>(MEMBER_COMMANDS.map((name) => [name, mutationDocument(name)]));

/** More would be marked as read, and leave no room for their text. `unread` tells of the rest. */
const ITEMS_MAX = 50;
/** A part is JSON within JSON, whose escapes can double its length. */
const PART_LENGTH = RESULT_LENGTH / 2;

/** Ends a tool call with a refusal, or with a failure that is shown in the same way. */
class Unsuccessful extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const invalidInput = (message: string) => new Unsuccessful('INVALID_INPUT', message);

function checkFields(input: Arguments, known: string[]): void {
  const unknown = Object.keys(input).find((field) => !known.includes(field));
  if (unknown === undefined) return;
  const [meant] = nearest(preview(unknown), known, 3);
  const hint = meant ? `Did you mean ${meant}?` : `The arguments are ${known.join(', ')}.`;
  throw invalidInput(`There is no argument ${preview(unknown)}. ${hint}`);
}

/** One call of one tool. It runs as a GraphQL operation, and so meets the same checks, and waits for the same commit. */
export class ToolCall {
  private readonly operations: Operations;
  private readonly caller: MemberCaller;
  private readonly signal: AbortSignal;

  constructor(operations: Operations, caller: MemberCaller, signal: AbortSignal) {
    this.operations = operations;
    this.caller = caller;
    this.signal = signal;
  }

  async run(tool: string, given: Arguments): Promise<CallToolResult> {
    const { swarm, member } = this.caller;
    const outcome = await (tool === LOOK_UP ? this.lookUp(withoutNulls(given)) : this.mutate(tool, given)).catch(
      (error): Arguments => {
        if (!(error instanceof Unsuccessful)) throw error;
        return { refusal: { code: error.code, message: error.message } };
      },
    );
    const unread = swarm.state.items.count('unread', member.id);
    try {
      await swarm.saved();
    } catch (error) {
      const { code, message } = error as CallError;
      return toolResult({ refusal: { code, message } }, true);
    }
    return toolResult({ ...outcome, unread }, 'refusal' in outcome);
  }

  private async mutate(tool: string, given: Arguments): Promise<Arguments> {
    const asked = mutationOf(tool, given);
    const document = DOCUMENTS.get(asked.name);
    if (!document) throw unknownCall(tool, asked.name);
    const name = asked.name as CommandName;
    const command = commandOf(name);
    const input = { ...withoutNulls(asked.input) };
    checkFields(input, Object.keys(command.input.shape));
    if (name === 'inboxRead' && Number(input.first) > ITEMS_MAX) input.first = ITEMS_MAX;

    const data = await this.execute<{ result: { refusal: Refusal | null; replayed: boolean } }>(document, {
      input,
    }).catch((error) => {
      // GraphQL's words are about variables, which the caller has never heard of.
      const faults = error.code === 'INVALID_INPUT' && command.input.safeParse(input).error;
      throw faults ? invalidInput(refuseInput(faults).refusal.message) : error;
    });
    const { refusal, replayed, ...payload } = data.result;
    if (refusal) return bounded({ refusal: this.describe(refusal) }, 'They are those of your own call.');
    const result = { ...(tidy(payload) as Arguments), ...(replayed && { replayed }) };
    // An agent must have all of its constitution and story, and its briefing has a bound of its own.
    if (name === 'boot') return result;
    return bounded(result, `${LOOK_UP} gives an item or an escalation in full, by its id.`);
  }

  private describe({ code, message, next }: Refusal) {
    const { swarm, member } = this.caller;
    return { code, message, ...(next && { next: toolCallOf(swarm.state, member, next.mutation, next.input) }) };
  }

  private async lookUp(given: Arguments): Promise<Arguments> {
    checkFields(given, Object.keys(lookUpInput.shape));
    const { data: input, error } = lookUpInput.safeParse(given);
    if (error) throw invalidInput(refuseInput(error).refusal.message);
    const { what, id, after } = input;
    if (what in LISTS) return this.list(what as keyof typeof LISTS, id ?? this.caller.member.id, after);
    if (id === undefined) throw invalidInput(`Give the id of the ${what}.`);
    return this.record(what as keyof typeof RECORDS, id, Number(after ?? 0));
  }

  private async list(what: keyof typeof LISTS, id: string, after: string | undefined): Promise<Arguments> {
    type Found = { nodes: unknown[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
    const { nodes, pageInfo } = (await this.execute<{ swarm: { found: Found } }>(LISTS[what], { id, after })).swarm
      .found;
    const result = { [what]: tidy(nodes), ...(pageInfo.hasNextPage && { after: pageInfo.endCursor }) };
    return bounded(result, 'Look one up by its id to have it in full.');
  }

  /** A record that is too long for one result comes in parts, so that nothing is out of reach. */
  private async record(what: keyof typeof RECORDS, id: string, start: number): Promise<Arguments> {
    if (!Number.isInteger(start) || start < 0) throw invalidInput('after must be what the last result gave.');
    const variables = { id: what === 'item' ? positionOfItem(id) : id };
    const { found } = (await this.execute<{ swarm: { found: unknown } }>(RECORDS[what], variables)).swarm;
    if (found === null) throw new Unsuccessful('NOT_FOUND', `There is no ${what} ${preview(id)} that you may read.`);
    const record = tidy(found);
    const text = JSON.stringify(record);
    if (start === 0 && text.length <= RESULT_LENGTH) return { [what]: record };
    const part = slice(text, start, PART_LENGTH);
    const end = start + part.length;
    return { part, ...(end < text.length && { after: String(end), charactersLeft: text.length - end }) };
  }

  private async execute<Data>(document: string, variables: Arguments): Promise<Data> {
    const prepared = prepare(document, undefined);
    if (Array.isArray(prepared)) throw prepared[0];
    const result = await this.operations.run(prepared, variables, this.caller, () => this.signal);
    const { data, errors: [error] = [] } = result as ExecutionResult;
    if (!error) return data as Data;
    const code = String(error.extensions.code);
    throw new Unsuccessful(code === 'BAD_USER_INPUT' ? 'INVALID_INPUT' : code, preview(error.message, 500));
  }
}

function unknownCall(tool: string, mutation: string): Error {
  const wanted = preview(toolNameOf(mutation));
  const meant = nearest(wanted, [...MEMBER_COMMANDS.map(toolNameOf), LOOK_UP]);
  const hint = meant.length > 0 ? ` The nearest: ${listed(meant)}.` : '';
  if (tool === MORE) return invalidInput(`call must be one of the calls that this tool lists.${hint}`);
  return new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${wanted}.${hint}`);
}
