import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  type GraphQLLeafType,
  type GraphQLList,
  getNullableType,
  getVariableValues,
  isInputObjectType,
  isListType,
  isRequiredInputField,
  type OperationDefinitionNode,
  typeFromAST,
  visit,
} from 'graphql';
import { schema } from '../../../schema/index.ts';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';

export type Variables = Record<string, unknown>;

/** Whether a value can be coerced to a type. It throws past a limit. What is inside a JSON value is its rule's business. */
type TypeCheck = (value: unknown, name: string) => boolean;

function checkLength(length: number, name: string): void {
  if (length <= LIMITS.pageItems) return;
  const limits = `The limit is ${LIMITS.pageItems} in any list, and ${LIMITS.itemsPerCall} tasks or recipients`;
  throw new CallError('LIMIT_EXCEEDED', `${name} has ${length} items. ${limits}.`);
}

function listCheck(type: GraphQLList<GraphQLInputType>): TypeCheck {
  const fitsItem = checkOf(type.ofType);
  return (value, name) => {
    if (!Array.isArray(value)) return fitsItem(value, name);
    checkLength(value.length, name);
    return value.every((item) => fitsItem(item, name));
  };
}

function objectCheck(type: GraphQLInputObjectType): TypeCheck {
  const fields = Object.values(type.getFields());
  const byName = new Map(
    fields.map((field) => [field.name, { fits: checkOf(field.type), required: isRequiredInputField(field) }]),
  );
  const required = fields.filter(isRequiredInputField).length;
  return (value, name) => {
    if (typeof value !== 'object' || Array.isArray(value)) return false;
    let missing = required;
    for (const key in value) {
      const field = byName.get(key);
      if (!field) checkLength(Object.keys(value as object).length, name);
      if (!field?.fits((value as Variables)[key], key)) return false;
      if (field.required) missing--;
    }
    return missing === 0;
  };
}

const leafCheck =
  (type: GraphQLLeafType): TypeCheck =>
  (value) => {
    try {
      return type.parseValue(value) !== undefined;
    } catch {
      return false;
    }
  };

function checkOf(type: GraphQLInputType): TypeCheck {
  const inner = getNullableType(type) as GraphQLInputType;
  const fits = isListType(inner)
    ? listCheck(inner)
    : isInputObjectType(inner)
      ? objectCheck(inner)
      : leafCheck(inner as GraphQLLeafType);
  const nullable = inner === type;
  return (value, name) => (value == null ? nullable : fits(value, name));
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
  const declared = variableDefinitions.map(({ variable, type, defaultValue }) => ({
    name: variable.name.value,
    label: `$${variable.name.value}`,
    optional: defaultValue !== undefined,
    fits: checkOf(typeFromAST(schema, type) as GraphQLInputType),
    reuses: (uses.get(variable.name.value) ?? 1) - 1,
  }));

  return (variables: Variables): GraphQLError | undefined => {
    let sound = true;
    let reused = 0;
    for (const { name, label, optional, fits, reuses } of declared) {
      const value = variables[name];
      sound &&= (optional && value === undefined) || fits(value, label);
      if (reuses > 0) reused += reuses * (JSON.stringify(value)?.length ?? 0);
    }
    if (reused > LIMITS.reusedCharacters) {
      throw new CallError(
        'LIMIT_EXCEEDED',
        `The variables that are used more than once add ${reused} characters. The limit is ${LIMITS.reusedCharacters}.`,
      );
    }
    if (sound) return undefined;
    return getVariableValues(schema, variableDefinitions, variables, { maxErrors: 1 }).errors?.[0];
  };
}
