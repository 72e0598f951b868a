import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  GraphQLError,
  type OperationDefinitionNode,
  validate,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { withKnowledge } from '../queries/knowledge.js';
import type { Store } from '../store/store.js';
import { StoreError } from '../store/store-error.js';
import type { Context } from './context.js';
import { causeOf, failRequest, refusal } from './errors.js';
import type { Operation } from './limits/check-cost.js';
import { checkSize } from './limits/check-size.js';
import { costOf } from './limits/cost-of.js';
import { schema } from './schema.js';

/** Compiling takes as long as many small runs, so it waits until an operation comes back, or has much to do. */
const COMPILE_AT = { runs: 4, cost: 10_000 };

// Apollo's cache of documents decides how long these are kept.
const validated = new WeakSet<DocumentNode>();
const plans = new WeakMap<OperationDefinitionNode, { runs: number; compiled?: CompiledQuery | ExecutionResult }>();

function validationErrors(document: DocumentNode) {
  if (validated.has(document)) return [];
  checkSize(document);
  const errors = validate(schema, document, undefined, { maxErrors: 10 });
  if (errors.length === 0) validated.add(document);
  return errors.map((error) => refusal('GRAPHQL_VALIDATION_FAILED', error.message, error));
}

function compiledForm({ document, operation }: Operation, cost: number): CompiledQuery | undefined {
  const plan = plans.get(operation) ?? { runs: 0 };
  plans.set(operation, plan);
  if (++plan.runs >= COMPILE_AT.runs || cost >= COMPILE_AT.cost) {
    plan.compiled ??= compileQuery(schema, document, operation.name?.value);
  }
  return plan.compiled && isCompiledQuery(plan.compiled) ? plan.compiled : undefined;
}

async function runCompiled(compiled: CompiledQuery, context: Context, { variables }: Operation) {
  const result = await compiled.query(undefined, context, variables);
  if (!result.errors) return result;
  // The compiler's errors are of its own make, which Apollo cannot format.
  const errors = result.errors.map(({ message, locations, path, originalError }) =>
    Object.assign(new GraphQLError(message, { path, originalError }), { locations }),
  );
  return { ...result, errors };
}

/** Validates an operation, holds it to the limits, and runs it on one knowledge base. */
export async function executeOperation(store: Store, request: Operation): Promise<ExecutionResult> {
  const { document, operation, variables } = request;
  const errors = validationErrors(document);
  if (errors.length > 0) return { errors };
  if (operation.operation !== 'query') {
    throw refusal('GRAPHQL_VALIDATION_FAILED', `The API is read-only: it has no ${operation.operation}s.`);
  }
  const compiled = compiledForm(request, costOf(request));
  const result = await withKnowledge(store, async (knowledge) => {
    const contextValue = { knowledge };
    if (compiled) return runCompiled(compiled, contextValue, request);
    return execute({ schema, document, operationName: operation.name?.value, variableValues: variables, contextValue });
  }).catch(failRequest);
  // Part of an answer would mislead: a noun that could not be read is null, just as an unknown one is.
  const storeError = result.errors?.map(causeOf).find((cause) => cause instanceof StoreError);
  return storeError ? failRequest(storeError) : result;
}
