import { type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';

/** Many clients send `null` for an argument that they have no value for, and GraphQL then ignores its default. */
export function fillDefaults(field: GraphQLField<unknown, unknown>, args: Record<string, unknown>): void {
  for (const { name, defaultValue } of field.args) if (args[name] === null) args[name] = defaultValue;
}

/** Makes every resolver take a null argument as one that was left out. */
export function nullAsDefault(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter((type) => isObjectType(type));
  for (const field of types.flatMap((type) => (type.name.startsWith('__') ? [] : Object.values(type.getFields())))) {
    const { resolve } = field;
    if (!resolve || field.args.length === 0) continue;
    field.resolve = (parent, args, context, info) => {
      fillDefaults(field, args);
      return resolve(parent, args, context, info);
    };
  }
  return schema;
}
