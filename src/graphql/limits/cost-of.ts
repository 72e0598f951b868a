import type { OperationDefinitionNode } from 'graphql';
import { schema } from '../schema.js';
import { checkCost, type Operation } from './check-cost.js';

const MAX_SHAPES = 20;
const ENUM_VALUE = /^[A-Z_]{1,30}$/;

const costs = new WeakMap<OperationDefinitionNode, Map<string, number>>();

/** All that the limits and the type check can tell of a scalar. Two texts of one length are alike to them. */
function shapeOf(value: unknown): string {
  return typeof value === 'string' && !ENUM_VALUE.test(value) ? `text ${value.length}` : `${typeof value} ${value}`;
}

/** `checkCost` takes a fifth of a small request's time, so an operation remembers the variables that it has passed. */
export function costOf(request: Operation): number {
  const { operation, variables } = request;
  const values = (operation.variableDefinitions ?? []).map(({ variable }) => variables?.[variable.name.value]);
  if (values.some((value) => value && typeof value === 'object')) return checkCost(schema, request);
  const shape = values.map(shapeOf).join();
  const known = costs.get(operation) ?? new Map<string, number>();
  const cost = known.get(shape) ?? checkCost(schema, request);
  if (known.size < MAX_SHAPES) costs.set(operation, known.set(shape, cost));
  return cost;
}
