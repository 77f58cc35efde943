import type { ArgBuilder, ObjectRef } from '@pothos/core';
import type { RowCursor } from '../../projections/table.ts';
import { CallError } from '../../src/domain/errors.ts';
import { LIMITS } from '../../src/domain/limits.ts';
import type { Pagination } from '../../src/history/order.ts';
import type { Slice } from '../../src/history/search.ts';
import type { View } from '../../src/history/view.ts';
import { allInView, builder, type InView, type SchemaTypes } from './builder.ts';

export interface Connection<Row> {
  nodes: InView<Row>[];
  hasNextPage: boolean;
  endCursor: string | null;
}

const PageInfo = builder.objectRef<Connection<unknown>>('PageInfo').implement({
  description: 'Where a page ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', {
      description: 'Whether more follow. A page of long texts may hold fewer than were asked for.',
    }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Pass this as `after` to get what comes next, now or later. An empty page repeats its `after`.',
    }),
  }),
});

export const connectionOf = <Row>(node: ObjectRef<SchemaTypes, InView<Row>>) =>
  builder.objectRef<Connection<Row>>(`${node.name}Connection`).implement({
    description: 'One page of a list.',
    fields: (t) => ({
      nodes: t.field({ type: [node], description: "The page's items.", resolve: ({ nodes }) => nodes as never }),
      pageInfo: t.field({ type: PageInfo, description: 'Where the page ends.', resolve: (connection) => connection }),
    }),
  });

export const paginationArgs = (arg: ArgBuilder<SchemaTypes>, defaultValue: number) => ({
  first: arg.int({ required: true, defaultValue, description: `How many at most, up to ${LIMITS.pageItems}.` }),
  after: arg.string({ description: "The previous page's `endCursor`." }),
});

export const newestFirstArg = (arg: ArgBuilder<SchemaTypes>) =>
  arg.boolean({ required: true, defaultValue: false, description: 'List the newest first.' });

export function paginationOf({
  first,
  after,
  newestFirst = false,
}: {
  first: number;
  after?: string | null | undefined;
  newestFirst?: boolean;
}): Pagination {
  if (first < 0 || first > LIMITS.pageItems) {
    throw new CallError(
      first < 0 ? 'BAD_USER_INPUT' : 'LIMIT_EXCEEDED',
      `first must be from 0 to the limit of ${LIMITS.pageItems}.`,
    );
  }
  if (after == null) return { after: undefined, newestFirst, most: first };
  const [, position, id = ''] = /^(\d{1,15})(?::(.*))?$/s.exec(after) ?? [];
  if (position === undefined) throw new CallError('BAD_USER_INPUT', "after must be an earlier page's endCursor.");
  return { after: { position: Number(position), id }, newestFirst, most: first };
}

export function connection<Row extends { position: number; id?: RowCursor['id'] }>(
  view: View,
  { items, more }: Slice<Row>,
  args?: { after?: string | null | undefined },
): Connection<Row> {
  const last = items.at(-1);
  const endCursor = last
    ? [last.position, last.id].filter((part) => part !== undefined).join(':')
    : (args?.after ?? null);
  return { nodes: allInView(view, items), hasNextPage: more, endCursor };
}

/** Whether a value passes a list's filter. A filter that is left out passes all. */
export const among = <Value>(wanted: readonly Value[] | null | undefined, value: Value): boolean =>
  !wanted || wanted.includes(value);

export const only = <Value>(wanted: readonly Value[] | null | undefined, values: readonly Value[]): Value[] =>
  values.filter((value) => among(wanted, value));
