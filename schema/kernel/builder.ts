import SchemaBuilder from '@pothos/core';
import type { View } from '../../src/history/view.ts';
import type { Context } from './context.ts';

export interface Types {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: number; Output: number };
    Duration: { Input: string; Output: string };
    JSON: { Input: unknown; Output: unknown };
    Position: { Input: number; Output: number };
  };
}

export type SchemaTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>;

export const builder = new SchemaBuilder<Types>({ defaultFieldNullability: false });

builder.queryType({ description: 'Reads, which change nothing.' });
builder.mutationType({ description: 'Calls. Each is on disk before it is answered. Always select `refusal`.' });
builder.subscriptionType({
  description:
    'Live updates. With `after`, each delivers all that came after that position and goes on, in order, with no gap and no repeat.',
});

/** A row, with the view that it was found in, so that all that is reached from it is of the same moment. */
export interface InView<Row> {
  view: View;
  row: Row;
}

export type MaybePromise<Value> = Value | Promise<Value>;

/** Resolvers stay synchronous unless a row has to come from the index. */
export const andThen = <Value, Next>(
  value: MaybePromise<Value>,
  next: (value: Value) => MaybePromise<Next>,
): MaybePromise<Next> => (value instanceof Promise ? value.then(next) : next(value));

/** A row that the reader may see, or null. */
export function inView<Row>(
  view: View,
  found: MaybePromise<Row | undefined>,
  mayRead?: (reader: View['reader'], row: Row) => boolean,
) {
  return andThen(found, (row): InView<Row> | null =>
    row && (!mayRead || mayRead(view.reader, row)) ? { view, row } : null,
  );
}

export const allInView = <Row>(view: View, rows: Iterable<Row>): InView<Row>[] =>
  Array.from(rows, (row) => ({ view, row }));

/** For a field that cannot be null: its absence is a bug. */
export const mustExist = <Value>(found: MaybePromise<Value | null>): MaybePromise<Value> =>
  andThen(found, (value) => {
    if (value === null) throw new Error('A row that must exist is missing.');
    return value;
  });
