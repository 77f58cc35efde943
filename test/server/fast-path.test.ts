import { afterAll, expect, test } from 'vitest';
import { RESULT_TYPES } from '../../src/server/graphql/fast-path.ts';
import { ADMIN_TOKEN, serve } from '../support/server.ts';

const server = await serve();
afterAll(() => server.stop());

async function answer(accept, body) {
  const headers = { accept, authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body: JSON.stringify(body) });
  return [response.status, response.headers.get('content-type'), await response.text()];
}

test.each([...RESULT_TYPES.keys()])('the fast path answers as Yoga does, for %s', async (accept) => {
  // Only Yoga takes a request that has `extensions`.
  const query = '{ swarms eventTypes }';
  expect(await answer(accept, { query })).toEqual(await answer(accept, { query, extensions: {} }));
});
