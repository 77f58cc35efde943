import { createSourceEventStream, type ExecutionResult, execute, GraphQLError, OperationTypeNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { schema } from '../../../schema/index.ts';
import { andThen, type MaybePromise } from '../../../schema/kernel/builder.ts';
import { type Caller, Context } from '../../../schema/kernel/context.ts';
import { exhaustion, feedPaceOf, isExhausted, turnToSend } from '../../../schema/kernel/cost.ts';
import type { Feed } from '../../engine/feeds.ts';
import type { Host } from '../../engine/host.ts';
import { badRequest, toGraphQLError } from '../errors.ts';
import type { Prepared } from './documents.ts';
import type { Variables } from './variables.ts';

export type Results = ExecutionResult | AsyncIterableIterator<ExecutionResult>;

/** How much one subscription holds ready to send, in characters, with so many counted for any message. */
const READ_AHEAD = 128 * 1024;
const MESSAGE_WEIGHT = 256;

/** Compiling costs as much as some tens of runs, so it waits until an operation has shown that it recurs. */
const RUNS_BEFORE_COMPILING = 20;
const compilations = new WeakMap<Prepared, { runs: number; compiled: CompiledQuery | undefined }>();

function compiledFor(prepared: Prepared): CompiledQuery | undefined {
  const entry = compilations.get(prepared) ?? { runs: 0, compiled: undefined };
  if (entry.runs === 0) compilations.set(prepared, entry);
  if (entry.runs++ === RUNS_BEFORE_COMPILING && prepared.compilable) {
    const compiled = compileQuery(schema, prepared.document, prepared.operation.name?.value);
    if (isCompiledQuery(compiled)) entry.compiled = compiled;
  }
  return entry.compiled;
}

/** Runs prepared operations, for every transport. No result leaves here before all that it could have seen is on disk. */
export class Operations {
  private readonly host: Host;
  private readonly onBug: (error: unknown) => void;

  constructor(host: Host, onBug: (error: unknown) => void) {
    this.host = host;
    this.onBug = onBug;
  }

  run(prepared: Prepared, variables: Variables, caller: Caller, signal: () => AbortSignal): MaybePromise<Results> {
    const tooCostly = prepared.checkCost?.(variables);
    if (tooCostly) return { errors: [tooCostly] };
    const context = () => new Context(this.host, caller, signal);
    if (prepared.operation.operation === OperationTypeNode.SUBSCRIPTION)
      return this.subscribe(prepared, variables, context);
    return this.execute(prepared, variables, context(), undefined);
  }

  failure(error: unknown): ExecutionResult {
    return { errors: [toGraphQLError(error, this.onBug)] };
  }

  private execute(
    prepared: Prepared,
    variableValues: Variables,
    context: Context,
    rootValue: unknown,
  ): MaybePromise<ExecutionResult> {
    const { document, operation } = prepared;
    let result = compiledFor(prepared)?.query(rootValue, context, variableValues);
    // With no data, nothing has run: the variables are wrong, and graphql-js says better how.
    if (!result || !('data' in result || result instanceof Promise)) {
      const operationName = operation.name?.value;
      result = execute({ schema, document, operationName, rootValue, contextValue: context, variableValues });
    }
    return andThen(result as MaybePromise<ExecutionResult>, (unsaved) => this.release(unsaved, context));
  }

  /** One wait for each result, so that all the mutations of a document share a commit. */
  private release(unsaved: ExecutionResult, context: Context): MaybePromise<ExecutionResult> {
    const result = this.withErrors(unsaved, context);
    const { swarms } = context;
    const saved = swarms.length > 1 ? Promise.all(swarms.map((swarm) => swarm.saved())) : swarms[0]?.saved();
    const turn = turnToSend(context, saved);
    return turn
      ? turn.then(
          () => result,
          (error) => this.failure(error),
        )
      : result;
  }

  private withErrors(result: ExecutionResult, context: Context): ExecutionResult {
    if (isExhausted(context)) return this.failure(exhaustion());
    if (!result.errors && context.refusals.length === 0) return result;
    // With no data, the operation never began: its variables were wrong.
    if (!('data' in result))
      return { errors: (result.errors ?? []).map((error) => badRequest(error, 'BAD_USER_INPUT')) };
    const errors = (result.errors ?? []).map((error) => toGraphQLError(error, this.onBug));
    for (const { refusal, path, shown } of context.refusals) {
      const { code, message, next, faults } = refusal;
      if (!shown) errors.push(new GraphQLError(message, { path: [path], extensions: { code, next, faults } }));
    }
    return errors.length > 0 ? { ...result, errors } : result;
  }

  private async subscribe(prepared: Prepared, variableValues: Variables, context: () => Context): Promise<Results> {
    const { document, operation } = prepared;
    const contextValue = context();
    const source = await createSourceEventStream({
      schema,
      document,
      operationName: operation.name?.value,
      contextValue,
      variableValues,
    });
    if (!(Symbol.asyncIterator in source)) {
      return {
        errors: (source.errors ?? []).map((error) =>
          error.path ? toGraphQLError(error, this.onBug) : badRequest(error, 'BAD_USER_INPUT'),
        ),
      };
    }
    return this.resultsOf(
      source as Feed,
      (event, shown) => this.execute(prepared, variableValues, shown, event),
      context,
    );
  }

  /** A subscription that cannot go on says why in a last message, and then completes. */
  private resultsOf(
    events: Feed,
    show: (event: unknown, context: Context) => MaybePromise<ExecutionResult>,
    context: () => Context,
  ): Results {
    const done = { done: true, value: undefined } as const;
    const ready: MaybePromise<ExecutionResult>[] = [];
    const pace = feedPaceOf(context());
    let failed = false;
    /** One that works through a backlog has no head start, which it would use up in every turn of the event loop. */
    let isBehind = false;
    const end = async (): Promise<typeof done> => {
      ready.length = 0;
      await events.return();
      return done;
    };
    // All the events that are at hand are shown at once. One by one, each would wait for a commit of its own.
    const showFrom = (first: unknown): void => {
      let weight = 0;
      for (let event = first; event; event = weight < READ_AHEAD ? events.poll() : undefined) {
        const each = context();
        ready.push(show(event, each));
        weight += MESSAGE_WEIGHT + each.characters + 20 * each.fields;
      }
      isBehind = weight >= READ_AHEAD;
    };
    const results: AsyncIterableIterator<ExecutionResult> = {
      next: async () => {
        if (failed) return end();
        try {
          if (ready.length === 0) {
            let event = events.poll();
            for (; !event; event = events.poll()) {
              const waiting = events.wait();
              if (!waiting) return done;
              await waiting;
            }
            const turn = isBehind ? pace.turnInOrder() : pace.turnIfBusy();
            if (turn) await turn;
            showFrom(event);
          }
          const shown = ready.shift() as MaybePromise<ExecutionResult>;
          const value = shown instanceof Promise ? await shown : shown;
          failed = !('data' in value);
          return { value };
        } catch (error) {
          failed = true;
          return { value: this.failure(error) };
        }
      },
      return: end,
      [Symbol.asyncIterator]: () => results,
    };
    return results;
  }
}
