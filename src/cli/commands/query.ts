import { text } from 'node:stream/consumers';
import { Command, InvalidArgumentError } from 'commander';
import { UserError } from '../../common/user-error.js';
import { openStoreOf, type StoreFlags, withStoreOptions } from '../store-options.js';

interface Flags extends StoreFlags {
  variables?: Record<string, unknown>;
  operation?: string;
}

function jsonObject(value: string): Record<string, unknown> {
  const example = 'It takes a JSON object, such as {"text": "犬"}.';
  let parsed;
  try {
    parsed = JSON.parse(value);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}. ${example}`);
  }
  if (parsed && typeof parsed === 'object' && !Array.isArray(parsed)) return parsed;
  throw new InvalidArgumentError(example);
}

export const query = withStoreOptions(new Command('query'))
  .description('run one GraphQL query without a server, and print its JSON')
  .argument('<graphql>', 'the query, or - to read it from stdin')
  .option('--variables <json>', "the query's variables", jsonObject)
  .option('--operation <name>', 'the operation to run, when there are several')
  .action(async (source: string, flags: Flags) => {
    const [{ createQuery }, store] = await Promise.all([import('../../graphql/create-query.js'), openStoreOf(flags)]);
    try {
      let fault: unknown;
      const run = await createQuery(store, (cause) => (fault = cause));
      const result = await run(source === '-' ? await text(process.stdin) : source, flags.variables, flags.operation);
      // Exiting would cut short what a pipe has not yet taken.
      await new Promise((resolve) => process.stdout.write(`${JSON.stringify(result, null, 2)}\n`, resolve));
      if (result.errors) throw fault ?? new UserError(result.errors[0].message);
    } finally {
      await store.close();
    }
  });
