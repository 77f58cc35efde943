import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLInputType,
  getNullableType,
  getVariableValues,
  isInputObjectType,
  isLeafType,
  type OperationDefinitionNode,
  typeFromAST,
  visit,
} from 'graphql';
import { schema } from '../../../schema/index.ts';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';

export type Variables = Record<string, unknown>;

/** Throws if a list, or an object's set of fields, is past the limit. What is inside a JSON value is its rule's business. */
function checkLengths(value: unknown, type: GraphQLInputType, name: string): void {
  const inner = getNullableType(type);
  if (typeof value !== 'object' || value === null || isLeafType(inner)) return;
  const { length } = Array.isArray(value) ? value : Object.keys(value);
  if (length > LIMITS.pageItems) {
    const limits = `The limit is ${LIMITS.pageItems} in any list, and ${LIMITS.itemsPerCall} tasks or recipients`;
    throw new CallError('LIMIT_EXCEEDED', `${name} has ${length} items. ${limits}.`);
  }
  if (!isInputObjectType(inner)) return;
  for (const field of Object.values(inner.getFields()))
    checkLengths((value as Variables)[field.name], field.type, field.name);
}

/**
 * Makes the check that an operation's variables must pass, which throws past a limit and returns any other fault. The
 * executors would report every faulty value, each time quoting all that is around it. This stops at the first.
 */
export function variablesCheck(document: DocumentNode, { variableDefinitions = [] }: OperationDefinitionNode) {
  const uses = new Map<string, number>();
  visit(document, {
    VariableDefinition: () => false,
    OperationDefinition: (node) => (node.variableDefinitions === variableDefinitions ? undefined : false),
    Variable: ({ name }) => void uses.set(name.value, (uses.get(name.value) ?? 0) + 1),
  });
  const declared = variableDefinitions.map(({ variable, type }) => ({
    name: variable.name.value,
    type: typeFromAST(schema, type) as GraphQLInputType,
    reuses: (uses.get(variable.name.value) ?? 1) - 1,
  }));

  return (variables: Variables): GraphQLError | undefined => {
    let reused = 0;
    for (const { name, type, reuses } of declared) {
      const value = variables[name];
      checkLengths(value, type, `$${name}`);
      if (reuses > 0) reused += reuses * (JSON.stringify(value)?.length ?? 0);
    }
    if (reused > LIMITS.reusedCharacters) {
      throw new CallError(
        'LIMIT_EXCEEDED',
        `The variables that are used more than once add ${reused} characters. The limit is ${LIMITS.reusedCharacters}.`,
      );
    }
    return getVariableValues(schema, variableDefinitions, variables, { maxErrors: 1 }).errors?.[0];
  };
}
