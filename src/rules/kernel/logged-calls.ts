import type { Envelope, Event } from '../../domain/events/index.ts';
import type { Json } from '../../domain/vocabulary.ts';
import type { Command } from './command.ts';

/**
 * The log holds each accepted call's input, so that a key's reuse can be told from a retry and a past call judged
 * again. Most of an input is in its first event's data already, so only the fields that differ are stored.
 */

export type Input = Record<string, Json | undefined>;

export function noteCall(name: string, command: Command, input: Input, data: object): Envelope['call'] {
  let differences: Record<string, Json> | undefined;
  for (const field in command.input.shape) {
    const value = input[field] ?? null;
    if (field === 'key' || value === ((data as Input)[field] ?? null)) continue;
    differences ??= {};
    differences[field] = value;
  }
  return differences ? { name, input: differences } : { name };
}

/** A call's input as its rule saw it, with durations in milliseconds, and without its key. */
export function recallInput(command: Command, { call, data }: Event): Input {
  const stored: Input = { ...(data as Input), ...call?.input };
  const fields = Object.keys(command.input.shape).filter((field) => field !== 'key' && stored[field] != null);
  return Object.fromEntries(fields.map((field) => [field, stored[field]]));
}
