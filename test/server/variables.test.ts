import fc from 'fast-check';
import { getOperationAST, getVariableValues, parse } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../schema/index.ts';
import { variablesCheck } from '../../src/server/graphql/variables.ts';

const document = parse(
  'mutation($input: HandoffSendInput!, $after: Position! = 0, $filter: EventFilter) { __typename }',
);
const operation = getOperationAST(document);

const SOUND = { to: 'coder', taskIds: ['bug'], summary: 'Found.', actionNeeded: 'Fix.' };
const value = fc.constantFrom(null, 'text', 'INFO', 7, -1, 1.5, 2 ** 31, true, [], ['a', 7], ['a', null], [[]], {});
const fields = (...names) => fc.dictionary(fc.constantFrom(...names, 'unknown'), value, { maxKeys: 2 });
const input = fc
  .tuple(fields('key', 'to', 'taskIds', 'severity', 'trust', 'data'), fc.constantFrom('none', 'none', 'summary'))
  .map(([changes, dropped]) =>
    Object.fromEntries(Object.entries({ ...SOUND, ...changes }).filter(([name]) => name !== dropped)),
  );
const variables = fc.record(
  {
    input: fc.oneof(input, input, input, value),
    after: value,
    filter: fc.oneof(fields('types', 'since', 'warRoom'), value),
  },
  { requiredKeys: [] },
);

test('variables are faulted exactly where graphql-js faults them, and in its words', () => {
  const check = variablesCheck(document, operation);
  const outcomes = new Set();
  const property = fc.property(variables, (given) => {
    const fault = getVariableValues(schema, operation.variableDefinitions, given).errors?.[0].message;
    outcomes.add(fault === undefined);
    expect(check(given)?.message).toBe(fault);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(outcomes.size).toBe(2);
});
