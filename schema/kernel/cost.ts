import {
  type FieldNode,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { CallError } from '../../src/domain/errors.ts';
import { LIMITS } from '../../src/domain/limits.ts';
import { formatDuration } from '../../src/domain/text.ts';
import { andThen } from './builder.ts';
import { Context } from './context.ts';
import { Pace } from './pacing.ts';

/** What an operation does cost, counted as it runs. Once its budget is spent it does no more, and the server says why. */

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** An error is far more costly than a value, to make and to send. */
const FIELDS_PER_ERROR = 1000;

const LARGE_CHARACTERS = 100_000;

/** Lists of objects, fields with arguments, and these are all that may take long. */
const SLOW_FIELDS = ['Swarm.health'];

export const isLarge = ({ characters }: Context): boolean => characters > LARGE_CHARACTERS;

export const isExhausted = ({ fields, characters }: Context): boolean =>
  fields > LIMITS.responseFields || characters > LIMITS.responseCharacters;

export const exhaustion = (): CallError =>
  new CallError(
    'LIMIT_EXCEEDED',
    `The result is past the limit of ${LIMITS.responseFields} fields, ${LIMITS.responseCharacters} characters or ${formatDuration(LIMITS.queryWorkMs)} of work. Ask for less. Any mutation in it took effect.`,
  );

function memoized<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

const paces = new WeakMap<Context, Pace>();
const feedPaces = new WeakMap<object, Pace>();

/** What all of one caller's subscriptions share. They have a queue of their own, since they never finish. */
export const feedPaceOf = ({ caller, host }: Context): Pace =>
  memoized(feedPaces, caller === 'admin' ? host : caller.member, () => new Pace(Symbol()));

const paceOf = (context: Context): Pace =>
  memoized(paces, context, () => {
    const { caller } = context;
    return new Pace(caller === 'admin' ? caller : caller.tokenHash, (workedMs) => {
      if (workedMs > LIMITS.queryWorkMs) context.fields = Number.POSITIVE_INFINITY;
    });
  });

/** Waits for `saved`. A large result may be quick to make and is slow to send, so it then waits for a turn of its own. */
export const turnToSend = (context: Context, saved: Promise<unknown> | undefined): Promise<unknown> | undefined =>
  isLarge(context) ? paceOf(context).lastTurn(saved) : saved;

interface Width {
  fields: number;
  /** Of the names under which the fields come back. */
  characters: number;
}

const widths = new WeakMap<FieldNode, Width>();
const jsonLengths = new WeakMap<object, number>();

function measure(selections: SelectionSetNode | undefined, info: GraphQLResolveInfo, width: Width): Width {
  for (const node of selections?.selections ?? []) {
    if (node.kind === Kind.FIELD) {
      width.fields++;
      width.characters += (node.alias ?? node.name).value.length;
    }
    measure((node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node)?.selectionSet, info, width);
  }
  return width;
}

/** The executor asks for each item only once it has worked through the one before, so this sees the time pass. */
function* inTurns(items: unknown[], pace: Pace): Generator<unknown> {
  for (const item of items) yield pace.mustWait() ? pace.turn().then(() => item) : item;
}

const meterObjects =
  (resolve: Resolver): Resolver =>
  (parent, args, context, info) =>
    andThen(resolve(parent, args, context, info), (items) => {
      if (!Array.isArray(items) || items.length === 0) return items;
      for (const node of info.fieldNodes) {
        const width = memoized(widths, node, () => measure(node.selectionSet, info, { fields: 0, characters: 0 }));
        context.fields += items.length * width.fields;
        context.characters += items.length * width.characters;
      }
      return isExhausted(context) ? [] : inTurns(items, paceOf(context));
    });

const meterLeaf =
  (resolve: Resolver): Resolver =>
  (parent, args, context, info) => {
    const value = resolve(parent, args, context, info);
    if (typeof value === 'string') context.characters += value.length;
    else if (typeof value === 'object' && value) {
      if (Array.isArray(value)) context.fields += value.length;
      context.characters += memoized(jsonLengths, value, () => JSON.stringify(value).length);
    }
    return value;
  };

/** Makes a field wait for its turn once its operation has run for long, and counts its errors. */
function paced(resolve: Resolver, nothing: [] | null): Resolver {
  const run: Resolver = (parent, args, context, info) => {
    const fail = (error: unknown): never => {
      context.fields += FIELDS_PER_ERROR;
      throw error;
    };
    try {
      const value = resolve(parent, args, context, info);
      return value instanceof Promise ? value.catch(fail) : value;
    } catch (error) {
      return fail(error);
    }
  };
  return (parent, args, context, info) => {
    // The result will be thrown away, so the least work is to leave the field out.
    const unlessExhausted = () => (isExhausted(context) ? nothing : run(parent, args, context, info));
    const pace = paceOf(context);
    return pace.mustWait() ? pace.turn().then(unlessExhausted) : unlessExhausted();
  };
}

function metered(field: GraphQLField<unknown, Context>, typeName: string, resolve: Resolver): Resolver {
  const type = getNamedType(field.type);
  const isList = isListType(getNullableType(field.type));
  if (isLeafType(type)) return isList || ['String', 'ID', 'JSON'].includes(type.name) ? meterLeaf(resolve) : resolve;
  if (isList) return paced(meterObjects(resolve), []);
  return field.args.length > 0 || SLOW_FIELDS.includes(`${typeName}.${field.name}`) ? paced(resolve, null) : resolve;
}

export function meter(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type === schema.getMutationType() || type === schema.getSubscriptionType()) continue;
    for (const field of Object.values(type.getFields())) {
      const { resolve } = field;
      if (!resolve) continue;
      const counted = metered(field, type.name, resolve);
      // Introspection's types belong to every schema in the process, so they may be run with any context.
      field.resolve = type.name.startsWith('__')
        ? (parent, args, context, info) => (context instanceof Context ? counted : resolve)(parent, args, context, info)
        : counted;
    }
  }
  return schema;
}
