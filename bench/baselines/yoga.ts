import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import SchemaBuilder from '@pothos/core';
import { createYoga } from 'graphql-yoga';

/** Stock Yoga and Pothos, with a `handoffSend` that does nothing. */

const builder = new SchemaBuilder({});
const Refusal = builder.objectRef<{ code: string; message: string }>('Refusal').implement({
  fields: (t) => ({ code: t.exposeString('code'), message: t.exposeString('message') }),
});
const Handoff = builder
  .objectRef<number>('Handoff')
  .implement({ fields: (t) => ({ id: t.id({ resolve: (position) => `h${position}` }) }) });
const Payload = builder.objectRef<number>('Payload').implement({
  fields: (t) => ({
    position: t.int({ resolve: (position) => position }),
    refusal: t.field({ type: Refusal, resolve: () => null }),
    handoff: t.field({ type: Handoff, resolve: (position) => position }),
  }),
});
const HandoffSendInput = builder.inputType('HandoffSendInput', {
  fields: (t) => ({
    key: t.string(),
    to: t.string({ required: true }),
    taskIds: t.idList({ required: true }),
    summary: t.string({ required: true }),
    actionNeeded: t.string({ required: true }),
  }),
});

builder.queryType({ fields: (t) => ({ ready: t.boolean({ resolve: () => true }) }) });
builder.mutationType({
  fields: (t) => ({
    handoffSend: t.field({
      type: Payload,
      args: { input: t.arg({ type: HandoffSendInput, required: true }) },
      resolve: () => 1,
    }),
  }),
});

const server = createServer(createYoga({ schema: builder.toSchema() }));
server.listen(0, '127.0.0.1', () => console.log((server.address() as AddressInfo).port));
