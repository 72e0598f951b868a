import {
  type DocumentNode,
  getDirectiveValues,
  getNullableType,
  getVariableValues,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  GraphQLError,
  isInterfaceType,
  isIntrospectionType,
  isListType,
  isObjectType,
  type OperationDefinitionNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { refusal } from '../errors.js';
import { fillDefaults } from '../null-as-default.js';
import { schema as ownSchema } from '../schema.js';
import { figure, LIMITS } from './limits.js';

/** A list's length when nothing else gives it. */
const ASSUMED_SIZE = 10;
/** A method other than the default reads and ranks a noun's whole row. */
const METHOD_COST = 1000;
/** Text may have to be parsed. */
const CHARACTERS_PER_COST = 2;

/** The two lists of introspection that are long. The rest hold about one item. */
const INTROSPECTION_SIZES: Record<string, number> = { types: Object.keys(ownSchema.getTypeMap()).length, fields: 5 };

function priceOf(parent: GraphQLNamedType, { name, astNode, type }: GraphQLField<unknown, unknown>) {
  const directive = ownSchema.getDirective('cost');
  const stated = (directive && astNode && getDirectiveValues(directive, astNode)) as Record<string, number> | undefined;
  return {
    weight: stated?.weight ?? 1,
    base: stated?.base ?? 0,
    perCharacter: stated?.perCharacter ?? 1 / CHARACTERS_PER_COST,
    charactersPerItem: stated?.charactersPerItem ?? Infinity,
    size: isIntrospectionType(parent) ? (INTROSPECTION_SIZES[name] ?? 1) : stated?.size,
    isList: isListType(getNullableType(type)),
  };
}

const prices = new Map(
  Object.values(ownSchema.getTypeMap())
    .filter((type) => isObjectType(type) || isInterfaceType(type))
    .flatMap((type) =>
      Object.values(type.getFields()).map((field) => [`${type.name}.${field.name}`, priceOf(type, field)] as const),
    ),
);

/** Why an argument's value is refused, if it is. */
function faultOf(name: string, value: unknown): string | undefined {
  if (name === 'first' && typeof value === 'number' && (value < 1 || value > LIMITS.items)) {
    return `must be from 1 to ${figure(LIMITS.items)}, not ${value}`;
  }
  if (name === 'offset' && typeof value === 'number' && value < 0) return `must be 0 or more, not ${value}`;
  if (typeof value === 'string' && value.length > LIMITS.textLength) {
    return `takes text of at most ${figure(LIMITS.textLength)} characters, not ${figure(value.length)}`;
  }
  if (!Array.isArray(value)) return undefined;
  if (value.length > LIMITS.items) return `takes at most ${figure(LIMITS.items)} items, not ${figure(value.length)}`;
  return value.map((item) => faultOf(name, item)).find(Boolean);
}

function estimate({ type, field, args, node, childComplexity }: ComplexityEstimatorArgs): number {
  const price = prices.get(`${type.name}.${field.name}`);
  // `__typename`, or a field that a host application has added, whose arguments are its own business.
  if (!price) return 1 + childComplexity;

  fillDefaults(field, args);
  let items: number | undefined;
  let characters = 0;
  for (const [name, value] of Object.entries(args)) {
    const fault = faultOf(name, value);
    if (fault) throw refusal('BAD_USER_INPUT', `Argument "${name}" of "${field.name}" ${fault}.`, { nodes: [node] });
    if (Array.isArray(value)) items = (items ?? 0) + value.length;
    for (const item of Array.isArray(value) ? value : [value]) if (typeof item === 'string') characters += item.length;
  }
  const size = args.first ?? price.size ?? (price.isList ? (items ?? ASSUMED_SIZE) : 1);
  return (
    price.base +
    price.weight * (items || 1) +
    Math.floor(characters * price.perCharacter) +
    (args.method && args.method !== 'RECOMMENDED' ? METHOD_COST : 0) +
    Math.max(size, Math.ceil(characters / price.charactersPerItem)) * childComplexity
  );
}

export interface Operation {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables?: Record<string, unknown>;
}

/** Returns a valid operation's cost. Refuses it if that is past the limit, or if an argument is out of range. */
export function checkCost(schema: GraphQLSchema, { document, operation, variables }: Operation): number {
  // The library would make an error for every bad item of a list.
  const { errors } = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {}, { maxErrors: 1 });
  if (errors) throw refusal('BAD_USER_INPUT', errors[0].message, errors[0]);
  let cost;
  try {
    const operationName = operation.name?.value;
    cost = getComplexity({ schema, query: document, operationName, variables, estimators: [estimate] });
  } catch (error) {
    // An error without a code is about a null that a variable brought to an argument that takes none.
    throw error instanceof GraphQLError && !error.extensions.code
      ? refusal('BAD_USER_INPUT', error.message, error)
      : error;
  }
  if (cost > LIMITS.cost) {
    const excess = `The query costs ${figure(cost)}, and the limit is ${figure(LIMITS.cost)}.`;
    throw refusal('QUERY_TOO_COMPLEX', `${excess} Lower its "first" arguments, or split it.`);
  }
  return cost;
}
