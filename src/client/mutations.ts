import type { ResultOf, VariablesOf } from '@graphql-typed-document-node/core';
import { mutations, mutationsWithoutKey } from './generated.ts';

export { mutations };

export type MutationName = keyof typeof mutations;
export type Input<Name extends MutationName> = VariablesOf<(typeof mutations)[Name]>['input'];
export type Result<Name extends MutationName> = Omit<Payload<ResultOf<(typeof mutations)[Name]>>, 'refusal'>;
type Payload<Data> = NonNullable<Data[keyof Data]>;

export function takesKey(name: MutationName): boolean {
  return !mutationsWithoutKey.includes(name);
}

/** Whether sending it twice does no harm. These two would lose the tokens that their first reply carried. */
export function repeatable(name: MutationName): boolean {
  return name !== 'swarmCreate' && name !== 'charterApply';
}
