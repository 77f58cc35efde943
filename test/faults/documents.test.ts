import { readdirSync, readFileSync } from 'node:fs';
import { getIntrospectionQuery, parse, print, separateOperations } from 'graphql';
import { afterAll, describe, expect, test } from 'vitest';
import { sdkOperations } from '../../scripts/sdk-operations.ts';
import { prepare } from '../../src/server/graphql/documents.ts';
import { callMany, openCharter, range } from '../server/support.ts';
import { serveCapped, whileCarryingOn } from './support.ts';

const server = await serveCapped();
afterAll(() => server.stop());

const charter = openCharter();
for (const index of range(2000)) charter.members[`worker-${index}`] = { role: 'worker', manager: 'lead' };
const { operator, coder, tester } = await server.createSwarm(charter, { boot: false });
await Promise.all([coder.call('boot'), tester.call('boot')]);
const LONG = 'word '.repeat(50_000);
const { position } = await coder.call('messageSend', { to: 'operator', text: LONG });

const many = (count, make) => range(count, make).join(' ');
const aliased = (count, field) => many(count, (index) => `a${index}: ${field}`);
const nested = (count, open, inner, close) => open.repeat(count) + inner + close.repeat(count);
const PAGE = (selection) => `{ swarm { members(first: 1000) { nodes { ${selection} } } } }`;

describe('honest documents pass', () => {
  test.for(['client', 'console'])("each of the %s's operations", (folder) => {
    const root = new URL(`../../src/${folder}/`, import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.graphql'));
    const texts = files.map((name) => readFileSync(new URL(name, root), 'utf8'));
    const document = parse([...texts, folder === 'client' ? sdkOperations : ''].join('\n'));
    const operations = Object.entries(separateOperations(document));
    expect(operations.length).toBeGreaterThan(5);
    for (const [name, operation] of operations) {
      const prepared = prepare(print(operation), name);
      expect(prepared, name).toMatchObject({ compilable: true });
      // Without its variables, it may be faulted for those.
      expect(prepared.checkCost?.({})?.extensions.code, name).not.toBe('LIMIT_EXCEEDED');
    }
  });

  const handoff = (
    index,
  ) => `handoffSend(input: { key: "k${index}", to: "tester", taskIds: ["T-${index}"], summary: "Done.",
    actionNeeded: "Check.", data: { files: ["a.ts"] } }) { position replayed refusal { code message next { mutation input } }
    handoff { id status from { name role } to { name role manager { name } } } }`;
  const EVERYTHING = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true, oneOf: true };
  const HONEST = {
    '100 inline mutations': `mutation { ${many(100, (index) => `h${index}: ${handoff(index)}`)} }`,
    'the introspection query': getIntrospectionQuery(EVERYTHING),
    'a page of 1,000': PAGE('name role status health { score factors { name } } manager { name } leases { resource }'),
    'nested default pages': `{ swarm { incidents { nodes { escalations { nodes { id about { inbox { nodes { id } } } } }
      timeline { nodes { type data } } } } members { nodes { reach(verb: MESSAGE) { nodes { name } } } } } }`,
    '1,000 members by name': `{ swarm { ${many(1000, (index) => `m${index}: member(name: "worker-${index}") { name status }`)} } }`,
  };

  test.for(Object.keys(HONEST))('%s', async (name) => {
    const { errors, data } = await whileCarryingOn(tester, () => coder.request(HONEST[name]));
    expect(errors).toBeUndefined();
    expect(JSON.stringify(data).length).toBeGreaterThan(10_000);
  });

  test('a query that is worked through in turns gives the whole result, in order, compiled or not', async () => {
    const text =
      '{ swarm { members(first: 30) { nodes { name reach(verb: MESSAGE, first: 2) { nodes { name } } } } } }';
    const results = await Promise.all(range(24, () => operator.query(text)));
    const names = Object.keys(charter.members);
    const nodes = names.slice(0, 30).map((name) => ({
      name,
      reach: {
        nodes: names
          .filter((other) => other !== name)
          .slice(0, 2)
          .map((other) => ({ name: other })),
      },
    }));
    for (const { swarm } of results) expect(swarm.members.nodes).toEqual(nodes);
  });
});

describe('a hostile document is refused, while others carry on', () => {
  const doubling = (type, leaf, wrap = (spreads) => spreads) =>
    `${many(40, (index) => `fragment f${index} on ${type} { ${wrap(`...f${index + 1} ...f${index + 1}`)} }`)}
     fragment f40 on ${type} { ${leaf} }`;
  const web = many(14, (index) => `fragment f${index} on __Type { ${many(14, (other) => `...f${other}`)} }`);
  const SEND = 'mutation($input: HandoffSendInput!) { handoffSend(input: $input) { position } }';
  const sendWith = (input) => [
    SEND,
    { input: { to: 'tester', taskIds: [], summary: LONG, actionNeeded: 'a', ...input } },
  ];
  const [SPREAD, REPEATS, RESULT] = [/spreads out|repeats fields/, /repeats fields/, /result is past the limit/];

  const HOSTILE = {
    'selections nested 100,000 deep': [/depth of 32|20000 tokens/, nested(100_000, '{a', '', '}')],
    'a value nested 9,000 deep': [
      /depth of 32|cannot represent/,
      `{ swarm(name: ${nested(9000, '[', '', ']')}) { name } }`,
    ],
    'fragments that double': [SPREAD, `{ me { ...f0 } } ${doubling('Member', 'name')}`],
    'fragments that double to nothing': [
      SPREAD,
      `{ __type(name: "Swarm") { ...f0 } } ${doubling('__Type', '...none')}`,
    ],
    'fragments that double in another operation': [
      /operationName/,
      `query a { me { name } } query b { __type(name: "Swarm") { ...f0 } } ${doubling('__Type', 'name')}`,
    ],
    'fragments that double, unused': [
      /never used/,
      `{ me { name } } fragment top on Query { __type(name: "") { ...f0 } } ${doubling('__Type', 'name')}`,
    ],
    'a web of circular fragments': [/within itself/, `{ __type(name: "Swarm") { ...f0 } } ${web}`],
    'a chain of fragments': [
      REPEATS,
      `{ me { ...f0 } } ${many(2000, (index) => `fragment f${index} on Member { ...f${index + 1} }`)}`,
    ],
    'one field 19,000 times': [REPEATS, `{ me { ${'name '.repeat(19_000)} } }`],
    'one field with long arguments, 400 times': [
      REPEATS,
      `{ swarm { ${`member(name: "${'x'.repeat(2000)}") { name } `.repeat(400)} } }`,
    ],
    'repeats inside nested inline fragments': [REPEATS, `{ me { ${nested(300, '... {', 'name '.repeat(200), '}')} } }`],
    'one argument 6,000 times, after many lines': [
      /only one argument/,
      `${'\n'.repeat(400_000)}{ swarm(${'name: "" '.repeat(6000)}) { name } }`,
    ],
    'a long alias on each item': [/limit of 200 characters/, PAGE(`${'a'.repeat(900_000)}: human`)],
    'many long aliases on each item': [RESULT, PAGE(many(400, (index) => `${'a'.repeat(190)}${index}: human`))],
    'pages of pages': [/cost limit/, PAGE('reach(verb: MESSAGE, first: 1000) { nodes { name } }')],
    'pages of pages, sized by a variable': [
      /cost limit/,
      `query($n: Int!) ${PAGE('reach(verb: MESSAGE, first: $n) { nodes { name } }')}`,
      { n: 1000 },
    ],
    'lists that have no pages, nested': [RESULT, `{ me { ${nested(10, 'manager { reports {', 'name', '} }')} } }`],
    'an error on each of many fields': [RESULT, PAGE(aliased(200, 'inbox(first: 1, after: "x") { nodes { id } }'))],
    'one long event, 1,500 times': [RESULT, `{ swarm { ${aliased(1500, `event(position: ${position}) { data }`)} } }`],
    'introspection, many times over': [
      RESULT,
      `{ __schema { types { fields { type { fields { ${aliased(6000, 'description')} } } } } } }`,
    ],
    '200,000 faulty items in a variable': [/limit is 1000/, ...sendWith({ taskIds: range(200_000, () => ({})) })],
    '1,000 faulty items in a variable': [/taskIds\[0\]/, ...sendWith({ taskIds: range(1000, () => ({})) })],
    '900 unknown fields in a variable': [
      /not defined/,
      ...sendWith(Object.fromEntries(range(900, (index) => [`x${index}`, 1]))),
    ],
    'a long variable, used 100 times': [
      /used more than once/,
      `mutation($state: JSON) { ${aliased(100, 'heartbeat(input: { state: $state }) { position }')} }`,
      { state: range(80_000, () => []) },
    ],
  };

  test.for(Object.keys(HOSTILE))('%s', async (name) => {
    const [message, text, variables] = HOSTILE[name];
    const { errors, data } = await whileCarryingOn(tester, () => coder.request(text, variables));
    expect(data).toBeUndefined();
    expect(errors[0].message).toMatch(message);
    expect(JSON.stringify(errors).length).toBeLessThan(20_000);
  });

  test('a survey of the whole swarm, a thousand times, lets others be served before it ends', async () => {
    const order = [];
    const heavy = coder.query(`{ swarm { ${aliased(1000, 'health { score }')} } }`).then(() => order.push('heavy'));
    for (const _ of range(3)) await callMany(tester, 'heartbeat', [{ busyFor: '1h' }]);
    order.push('light');
    await whileCarryingOn(tester, () => heavy);
    expect(order).toEqual(['light', 'heavy']);
  });
});
