import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  print,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { schema } from '../../../schema/index.ts';
import { CallError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';

/** What a document could cost to validate and to run, judged before either. */

/** Validation compares each pair of selections that meet in one place of the result, arguments and all. */
const MOST_COMPARISONS = 100_000;

type Parent = GraphQLNamedType | null | undefined;

/** One place in the result, and all that is selected there. */
class Place {
  readonly fields = new Map<string, { nodes: FieldNode[]; inside: Place }>();
  readonly depth: number;
  selections = 0;
  fragments = 0;

  constructor(depth: number) {
    this.depth = depth;
  }
}

function overLimit(message: string): never {
  throw new CallError('LIMIT_EXCEEDED', message);
}

const lengthOfArguments = (node: FieldNode): number =>
  (node.arguments ?? []).reduce((sum, argument) => sum + print(argument).length, 0);

/** Walks operations with their fragments spread out, and throws at the first limit that they pass. */
export class Sizer {
  /** Fields and fragments in all the operations that have been checked. */
  selections = 0;
  /** Whether a page's size came from a variable. */
  varies = false;
  private comparisons = 0;
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly variables: Record<string, unknown>;

  /** It may run before validation, so unknown names count as nothing. A page of unknown size counts as one item. */
  constructor({ definitions }: DocumentNode, variables: Record<string, unknown> = Object.create(null)) {
    for (const node of definitions)
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(node.name.value, node);
    this.variables = variables;
  }

  check({ operation, selectionSet }: OperationDefinitionNode): void {
    const top = new Place(1);
    const objects = this.objectsIn(selectionSet, schema.getRootType(operation), top, 0);
    if (top.fields.size > LIMITS.itemsPerCall)
      overLimit(`The operation has ${top.fields.size} top-level fields. The limit is ${LIMITS.itemsPerCall}.`);
    if (objects > LIMITS.queryObjects) {
      overLimit(
        `The query could return ${objects} objects. The cost limit is ${LIMITS.queryObjects}. Ask for smaller pages.`,
      );
    }
  }

  /** How many objects come back if every page is full. Each inline fragment around a pair has it compared again. */
  private objectsIn({ selections }: SelectionSetNode, parent: Parent, place: Place, inlined: number): number {
    if (place.depth > LIMITS.depth) overLimit(`The query is nested past the limit of a depth of ${LIMITS.depth}.`);
    let objects = 0;
    for (const node of selections) {
      if (++this.selections > LIMITS.queryTokens)
        overLimit(`The query spreads out past the limit of ${LIMITS.queryTokens} fields.`);
      this.compare(node.kind === Kind.FIELD ? place.fragments : place.selections, inlined);
      place.selections++;
      if (node.kind === Kind.FIELD) {
        objects += this.objectsOf(node, parent, place, inlined);
        continue;
      }
      place.fragments++;
      const fragment = node.kind === Kind.FRAGMENT_SPREAD ? this.fragments.get(node.name.value) : node;
      if (!fragment) continue;
      const on = fragment.typeCondition ? schema.getType(fragment.typeCondition.name.value) : parent;
      objects += this.objectsIn(fragment.selectionSet, on, place, fragment === node ? inlined + 1 : inlined);
    }
    return objects;
  }

  private objectsOf(node: FieldNode, parent: Parent, place: Place, inlined: number): number {
    const key = (node.alias ?? node.name).value;
    if (key.length > LIMITS.labelLength)
      overLimit(`A field's name or alias is longer than the limit of ${LIMITS.labelLength} characters.`);
    const same = place.fields.get(key) ?? { nodes: [], inside: new Place(place.depth + 1) };
    for (const other of same.nodes) this.compare(1 + lengthOfArguments(other) + lengthOfArguments(node), inlined);
    same.nodes.push(node);
    place.fields.set(key, same);
    if (!node.selectionSet) return 0;

    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[node.name.value] : undefined;
    const inner = this.objectsIn(node.selectionSet, field && getNamedType(field.type), same.inside, inlined);
    const pageSize = field?.args.find(({ name }) => name === 'first');
    if (!pageSize) return inner + (node.name.value === 'pageInfo' ? 0 : 1);
    const given = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    const varies = given?.kind === Kind.VARIABLE;
    this.varies ||= varies;
    if (varies && !(given.name.value in this.variables)) return inner;
    const first = (given && valueFromASTUntyped(given, this.variables)) ?? pageSize.defaultValue;
    return inner * (typeof first === 'number' ? Math.min(Math.max(first, 1), LIMITS.pageItems) : 1);
  }

  private compare(count: number, inlined: number): void {
    this.comparisons += count * (1 + inlined);
    if (this.comparisons > MOST_COMPARISONS)
      overLimit('The query repeats fields or fragments in one place past the limit. Select each of them once.');
  }
}
