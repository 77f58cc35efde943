import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLObjectType,
  getArgumentValues,
  getVariableValues,
  Kind,
  print,
  separateOperations,
  visit,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import { schema } from '../../../schema/index.ts';
import { normalizeName } from '../../domain/text.ts';
import { swarmNamedBy } from '../../engine/host.ts';
import { readAhead } from '../../engine/long-charters.ts';
import { type Prepared, prepare } from '../graphql/documents.ts';

export interface Params {
  query: string;
  operationName?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}

/** One top-level field of an admin's operation. */
export interface Part {
  responseKey: string;
  /** The normalized name of the swarm that it is about, if it names one. */
  key: string | undefined;
  creates: boolean;
  isMutation: boolean;
  /** An operation that has this field alone. */
  alone(): Params;
}

/** The admin token names no swarm, so its calls are routed by their arguments. A faulty operation has no parts. */
export async function partsOf({ query, operationName, variables }: Params): Promise<Part[]> {
  const prepared = prepare(query, operationName);
  if (Array.isArray(prepared) || prepared.checkCost?.(variables ?? {})) return [];
  const { document, operation } = prepared;
  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {});
  if (!coerced || operation.operation === 'subscription') return [];
  const root = schema.getRootType(operation.operation) as GraphQLObjectType;
  const fragments = Object.fromEntries(fragmentsOf(document).map((fragment) => [fragment.name.value, fragment]));

  const parts: Part[] = [];
  for (const [responseKey, nodes] of collectFields(schema, fragments, coerced, root, operation.selectionSet)) {
    const [node] = nodes as [FieldNode];
    const swarm = await swarmOf(root, node, coerced);
    parts.push({
      responseKey,
      key: swarm === undefined ? undefined : normalizeName(swarm),
      creates: node.name.value === 'swarmCreate',
      isMutation: operation.operation === 'mutation',
      alone: () => ({ query: print(narrowed(prepared, nodes)), variables }),
    });
  }
  return parts;
}

async function swarmOf(
  root: GraphQLObjectType,
  node: FieldNode,
  variables: Record<string, unknown>,
): Promise<string | undefined> {
  const field = root.getFields()[node.name.value];
  if (!field) return undefined;
  try {
    const { name, input } = getArgumentValues(field, node, variables);
    const given = (input as Record<string, unknown> | undefined) ?? { swarm: name };
    // Read on this thread, a long charter could outlast the node's lease.
    await readAhead(given.charter);
    return swarmNamedBy(given);
  } catch {
    // Whichever node runs the field will say what is wrong with its arguments.
    return undefined;
  }
}

const fragmentsOf = ({ definitions }: DocumentNode): FragmentDefinitionNode[] =>
  definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);

/** The operation with only these fields. An unused fragment or variable would make it invalid, so those go too. */
function narrowed({ document, operation }: Prepared, selections: readonly FieldNode[]): DocumentNode {
  const only = { ...operation, selectionSet: { ...operation.selectionSet, selections } };
  const separated = separateOperations({ ...document, definitions: [only, ...fragmentsOf(document)] });
  const [needed] = Object.values(separated) as [DocumentNode];
  const used = new Set<string>();
  visit(needed, { VariableDefinition: () => false, Variable: ({ name }) => void used.add(name.value) });
  return visit(needed, { VariableDefinition: ({ variable }) => (used.has(variable.name.value) ? false : null) });
}
