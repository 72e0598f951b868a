import { createQuery } from '../../src/graphql/create-query.js';
import { smallStore } from '../small-tables.js';

/** Returns a function from a query to its data, which throws the query's first error or fault. */
export async function dataOn(store = smallStore()) {
  let fault;
  const query = await createQuery(store, (cause) => (fault = cause));
  return async (source, variables = undefined) => {
    const { data, errors } = await query(source, variables);
    if (errors) throw fault ?? new Error(errors[0].message);
    return data;
  };
}
