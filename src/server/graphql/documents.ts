import {
  type DocumentNode,
  GraphQLError,
  getNullableType,
  getOperationAST,
  isScalarType,
  Kind,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  parse,
  TypeInfo,
  UniqueFragmentNamesRule,
  validate,
  valueFromASTUntyped,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../../../schema/index.ts';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import { badRequest } from '../errors.ts';
import { Sizer } from './document-size.ts';
import { type Variables, variablesCheck } from './variables.ts';

/** An operation that has been parsed, validated and sized. That is done once for each text, whatever the transport. */
export interface Prepared {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  /** False where compiling would take long, or would change what the operation means. */
  compilable: boolean;
  /** Why the operation may not run with these variables. Undefined for one that takes none. */
  checkCost: ((variables: Variables) => GraphQLError | undefined) | undefined;
}

const MOST_COMPILED_SELECTIONS = 1000;
const FAULTS_LISTED = 10;

/** Once these hold, sizing the operations reaches every part of a document, and ends. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule];

/** Finding an error's line means reading the text from its start, and one error may cite thousands of places. */
const isCheapToLocate = (query: string): boolean =>
  query.length <= 32_000 && query.length * query.split(/\r\n?|\n/).length <= 4_000_000;

const overLimit = (message: string): GraphQLError => badRequest(new GraphQLError(message), 'LIMIT_EXCEEDED');

function asRequestError(error: unknown): GraphQLError {
  if (error instanceof CallError) return overLimit(error.message);
  // Parsers recurse, so what is nested thousands deep overflows the stack before it can be sized.
  if (error instanceof RangeError)
    return overLimit(`The request is nested past the limit of a depth of ${LIMITS.depth}.`);
  if (!(error instanceof GraphQLError)) throw error;
  return error.message.includes(`${LIMITS.queryTokens} tokens`)
    ? overLimit(`The query is longer than the limit of ${LIMITS.queryTokens} tokens. Send data as variables.`)
    : badRequest(error, 'GRAPHQL_PARSE_FAILED');
}

/** graphql-jit reads a JSON literal once, without the variables, and so would drop any that are inside it. */
function hasVariablesInJson(document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let found = false;
  const search = (node: Parameters<typeof valueFromASTUntyped>[0]) => {
    if (!isScalarType(getNullableType(types.getInputType()))) return undefined;
    visit(node, {
      Variable() {
        found = true;
      },
    });
    return false;
  };
  visit(document, visitWithTypeInfo(types, { ObjectValue: search, ListValue: search }));
  return found;
}

function costCheck(document: DocumentNode, operation: OperationDefinitionNode, varies: boolean): Prepared['checkCost'] {
  if (!operation.variableDefinitions?.length) return undefined;
  const checkVariables = variablesCheck(document, operation);
  const defaults = Object.fromEntries(
    operation.variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
  return (variables) => {
    try {
      if (varies) new Sizer(document, { ...defaults, ...variables }).check(operation);
      const fault = checkVariables(variables);
      return fault && badRequest(fault, 'BAD_USER_INPUT');
    } catch (error) {
      return asRequestError(error);
    }
  };
}

function prepareAnew(query: string, operationName: string | null | undefined): Prepared | GraphQLError[] {
  const document = parse(query, { maxTokens: LIMITS.queryTokens, noLocation: !isCheapToLocate(query) });
  const operation = getOperationAST(document, operationName);
  if (!operation) {
    const message = operationName
      ? `The document has no operation named ${operationName}.`
      : 'Say which operation to run, in operationName.';
    return [badRequest(new GraphQLError(message), 'OPERATION_RESOLUTION_FAILURE')];
  }
  const operations = document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
  if (operations.length > LIMITS.itemsPerCall)
    return [overLimit(`The document has ${operations.length} operations. The limit is ${LIMITS.itemsPerCall}.`)];
  const faultsBy = (rules?: typeof FRAGMENT_RULES) =>
    validate(schema, document, rules, { maxErrors: FAULTS_LISTED }).map((fault) =>
      badRequest(fault, 'GRAPHQL_VALIDATION_FAILED'),
    );
  const tangled = operations.length < document.definitions.length ? faultsBy(FRAGMENT_RULES) : [];
  if (tangled.length > 0) return tangled;
  // Validation reads every operation, whichever is to run.
  const sizer = new Sizer(document);
  for (const each of operations) sizer.check(each);
  const faults = faultsBy();
  if (faults.length > 0) return faults;
  return {
    document,
    operation,
    compilable: sizer.selections <= MOST_COMPILED_SELECTIONS && !hasVariablesInJson(document),
    checkCost: costCheck(document, operation, sizer.varies),
  };
}

/** A parsed document takes up to some hundreds of bytes for each character of its text. */
const cache = new LRUCache<string, Prepared>({
  max: 1000,
  maxSize: 500_000,
  maxEntrySize: 100_000,
  sizeCalculation: (_, key) => key.length,
});

export function prepare(query: string, operationName: string | null | undefined): Prepared | GraphQLError[] {
  const cached = cache.get(query);
  if (cached && (operationName ? cached.operation.name?.value === operationName : getOperationAST(cached.document)))
    return cached;
  try {
    const prepared = prepareAnew(query, operationName);
    if (!Array.isArray(prepared)) cache.set(query, prepared);
    return prepared;
  } catch (error) {
    return [asRequestError(error)];
  }
}
