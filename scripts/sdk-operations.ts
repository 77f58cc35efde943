import { readFileSync } from 'node:fs';
import { buildSchema, type GraphQLField, type GraphQLObjectType, getNamedType, isObjectType } from 'graphql';

/** Writes the SDK's mutations from the schema, for codegen.ts. A new mutation or field reaches the SDK with no edit here. */

const schema = buildSchema(readFileSync('schema/schema.graphql', 'utf8'));
const typeNamed = (name: string) => schema.getType(name) as GraphQLObjectType;
const mutations = Object.values(typeNamed('Mutation').getFields());

/** Each of these types gets a fragment with all its fields, but for those listed. */
const LEFT_OUT: Record<string, string[]> = {
  Task: ['parent', 'boardOwner', 'boardBlocked'],
  Handoff: ['answer'],
  Notice: ['awaiting'],
  Escalation: ['raisers', 'blocks', 'resources', 'loop', 'comments', 'incident'],
  Lease: [],
};

/** The fragment that a payload shows each type with. Those that are not made here are in src/client/fragments.graphql. */
const FRAGMENTS: Record<string, string> = {
  ...Object.fromEntries(Object.keys(LEFT_OUT).map((name) => [name, name])),
  Lease: 'LeaseState',
  Member: 'Member',
  Event: 'Event',
  InboxItem: 'Delivered',
};

/** The heartbeat loop needs the member's limits, and little else. */
const SELECTIONS: Record<string, string> = { 'boot.member': '...Member limits', 'heartbeat.member': 'status limits' };

type Field = GraphQLField<unknown, unknown>;

function select(
  type: GraphQLObjectType,
  leftOut: string[],
  inside: (type: GraphQLObjectType, field: Field) => string,
): string {
  const fields = Object.values(type.getFields()).filter(({ name }) => !leftOut.includes(name));
  return fields
    .map((field) => {
      const inner = getNamedType(field.type);
      return isObjectType(inner) ? `${field.name} { ${inside(inner, field)} }` : field.name;
    })
    .join(' ');
}

/** Within a row, a member is shown by name alone. */
const wholeOf = (type: GraphQLObjectType): string =>
  type.name === 'Member' ? 'name' : select(type, LEFT_OUT[type.name] ?? [], wholeOf);

const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const inputOf = ({ args }: Field) => getNamedType(args[0]?.type) as unknown as GraphQLObjectType;

function operationOf(mutation: Field): string {
  const { name, type } = mutation;
  const fields = select(
    getNamedType(type) as GraphQLObjectType,
    Object.keys(typeNamed('Payload').getFields()),
    (inner, field) =>
      SELECTIONS[`${name}.${field.name}`] ?? (FRAGMENTS[inner.name] ? `...${FRAGMENTS[inner.name]}` : wholeOf(inner)),
  );
  return `mutation ${capitalized(name)}($input: ${inputOf(mutation)}!) { ${name}(input: $input) { ...CallOutcome ${fields} } }`;
}

export const sdkOperations = [
  ...Object.keys(LEFT_OUT).map((name) => `fragment ${FRAGMENTS[name]} on ${name} { ${wholeOf(typeNamed(name))} }`),
  ...mutations.map(operationOf),
].join('\n');

const withoutKey = mutations.filter((mutation) => !('key' in inputOf(mutation).getFields()));

export const sdkTables = `
/** Every mutation of the API, under its own name. */
export const mutations = {
${mutations.map(({ name }) => `  ${name}: ${capitalized(name)}Document,`).join('\n')}
};

export const mutationsWithoutKey: string[] = ${JSON.stringify(withoutKey.map(({ name }) => name))};
`;
