import type { FieldMap, InputFieldBuilder, InputFieldMap, ObjectFieldBuilder } from '@pothos/core';
import { z } from 'zod';
import type { Fault, NextCall, Refusal } from '../../src/domain/refusal.ts';
import { readAhead } from '../../src/engine/long-charters.ts';
import type { Answer, Credential } from '../../src/engine/swarm.ts';
import type { View } from '../../src/history/view.ts';
import { COMMANDS, type CommandName } from '../../src/rules/index.ts';
import type { Command } from '../../src/rules/kernel/command.ts';
import { andThen, builder, type SchemaTypes } from './builder.ts';
import type { Context, GivenRefusal } from './context.ts';
import { MemberTriggerEnum, RefusalCodeEnum, RouteEnum, SeverityEnum } from './scalars.ts';

/** Turns a command's one definition into its mutation, its input type and the common part of its payload. */

type ResultOf<Of> = Of extends Command<infer _, infer Result> ? Result : never;

export interface Payload<Result = unknown> {
  view: View;
  /** Null if the call was refused. */
  done: { result: Result; position: number; replayed: boolean } | null;
  told: GivenRefusal | null;
  credentials: Credential[];
}

const FaultRef = builder.objectRef<Fault>('Fault').implement({
  description: 'One thing wrong with an input or a charter.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'The field or setting.' }),
    line: t.exposeInt('line', { nullable: true, description: "The charter's line, from 1." }),
    message: t.exposeString('message', { description: 'What is wrong with it, and what to do.' }),
  }),
});

const NextCallRef = builder.objectRef<NextCall>('NextCall').implement({
  description: 'A call to make instead.',
  fields: (t) => ({
    mutation: t.exposeString('mutation', { description: "The mutation's name." }),
    input: t.expose('input', { type: 'JSON', description: 'Its input, filled in as far as the engine can.' }),
  }),
});

const RefusalRef = builder.objectRef<Refusal>('Refusal').implement({
  description: 'Why a call had no effect.',
  fields: (t) => ({
    code: t.expose('code', { type: RefusalCodeEnum, description: 'The reason, for a program.' }),
    message: t.exposeString('message', { description: 'The reason, and what to do about it.' }),
    next: t.expose('next', {
      type: NextCallRef,
      nullable: true,
      description: 'What to call instead, where a call would help.',
    }),
    faults: t.expose('faults', { type: [FaultRef], description: 'Each thing wrong with the input.' }),
  }),
});

const PayloadRef = builder.interfaceRef<Payload>('Payload').implement({
  description: 'What every mutation returns. If there is a refusal, the other fields are null.',
  fields: (t) => ({
    position: t.field({
      type: 'Position',
      nullable: true,
      description: 'Where the log stood once the call had taken effect. It is on disk.',
      resolve: ({ done }) => done?.position,
    }),
    replayed: t.boolean({
      description: 'True if the key had been used before, and this is its first result.',
      resolve: ({ done }) => done?.replayed ?? false,
    }),
    refusal: t.field({
      type: RefusalRef,
      nullable: true,
      description: 'Set if the call was refused. If you do not select it, a refusal comes back as an error.',
      resolve({ told }) {
        if (told) told.shown = true;
        return told?.refusal;
      },
    }),
  }),
});

interface JsonField {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  items?: JsonField;
}

const NAMED_TYPES = {
  ID: 'ID',
  Duration: 'Duration',
  JSON: 'JSON',
  Severity: SeverityEnum,
  Route: RouteEnum,
  MemberTrigger: MemberTriggerEnum,
} as const;
const PLAIN_TYPES = { string: 'String', integer: 'Int', number: 'Float', boolean: 'Boolean' } as const;

function typeOf({ title, type }: JsonField) {
  const found = NAMED_TYPES[title as keyof typeof NAMED_TYPES] ?? PLAIN_TYPES[type as keyof typeof PLAIN_TYPES];
  if (!found) throw new Error(`No GraphQL type for an input of type ${title ?? type}.`);
  return found;
}

/** A command's input as JSON Schema, which is also what MCP lists. */
export const inputSchemaOf = (command: Command) =>
  z.toJSONSchema(command.input, { io: 'input' }) as { properties: Record<string, JsonField>; required?: string[] };

function inputFields(t: InputFieldBuilder<SchemaTypes, 'InputObject'>, command: Command): InputFieldMap {
  const { properties, required = [] } = inputSchemaOf(command);
  const fields = Object.entries(properties).map(([name, field]) => {
    const type = field.items ? [typeOf(field.items)] : typeOf(field);
    const options = {
      type,
      description: field.description,
      required: required.includes(name) || 'default' in field,
      defaultValue: field.default,
    };
    return [name, t.field(options as never)];
  });
  return Object.fromEntries(fields);
}

function payloadOf(context: Context, view: View, { reply, credentials }: Answer, path: string | number): Payload {
  if (!reply.refusal) return { view, done: reply, told: null, credentials };
  const told = { refusal: reply.refusal, path, shown: false };
  context.refusals.push(told);
  return { view, done: null, told, credentials: [] };
}

/** Runs a command for the caller. Every transport comes through here. */
function runCommand(context: Context, name: CommandName, input: Record<string, unknown>, path: string | number) {
  if (COMMANDS[name].caller === 'admin') {
    context.requireAdmin();
    return andThen(readAhead(input.charter), () => {
      const { swarm, answer } = context.host.callAsAdmin(name, input);
      return payloadOf(context, context.view(swarm), answer, path);
    });
  }
  const caller = context.member();
  const view = context.view(caller.swarm);
  return andThen(caller.swarm.call(caller, name, input, context.signal), (answer) =>
    payloadOf(context, view, answer, path),
  );
}

export type PayloadFields<Result> = ObjectFieldBuilder<SchemaTypes, Payload<Result>>;

/** Gives each of these commands its mutation, with the same fields in its payload. */
export function defineMutations<Commands extends Partial<typeof COMMANDS>>(
  commands: Commands,
  fields: (t: PayloadFields<ResultOf<Commands[keyof Commands]>>) => FieldMap,
): void {
  for (const name of Object.keys(commands)) defineMutation(name as CommandName, fields);
}

function defineMutation<Result>(name: CommandName, fields: (t: PayloadFields<Result>) => FieldMap): void {
  const command = COMMANDS[name] as Command;
  const typeName = name.charAt(0).toUpperCase() + name.slice(1);
  const Input = builder.inputType(`${typeName}Input`, {
    description: `The input of ${name}.`,
    fields: (t) => inputFields(t, command),
  });
  const Output = builder.objectRef<Payload<Result>>(`${typeName}Payload`);
  Output.implement({ description: `The result of ${name}.`, interfaces: [PayloadRef], fields } as never);
  const optional = (inputSchemaOf(command).required ?? []).length === 0;
  builder.mutationField(name, (t) =>
    t.field({
      type: Output,
      nullable: true,
      description: command.caller === 'admin' ? `${command.description} Needs the admin token.` : command.description,
      args: {
        input: t.arg({
          type: Input,
          required: true,
          description: 'What the call says.',
          ...(optional && { defaultValue: {} }),
        }),
      },
      resolve: (_, { input }, context, info) =>
        runCommand(context, name, input as Record<string, unknown>, info.path.key) as never,
    }),
  );
}
