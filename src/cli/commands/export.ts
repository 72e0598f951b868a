import { pipeline } from 'node:stream/promises';
import { Argument, Command, Option } from 'commander';
import { UserError } from '../../common/user-error.js';
import type { ExportFormat, ExportTable } from '../export-text.js';
import { openStoreOf, type StoreFlags, withStoreOptions } from '../store-options.js';

export const exportCommand = withStoreOptions(new Command('export'))
  .description('print every fact or edge as JSON Lines or CSV')
  .addArgument(new Argument('[table]', 'what to print').choices(['facts', 'edges']).default('facts'))
  .addOption(new Option('--format <format>', 'how to print it').choices(['jsonl', 'csv']).default('jsonl'))
  .action(async (table: ExportTable, flags: StoreFlags & { format: ExportFormat }) => {
    const [{ exportText }, store] = await Promise.all([import('../export-text.js'), openStoreOf(flags)]);
    try {
      let begun = false;
      await store.read((graph) => {
        // Neo4j starts the work again when its knowledge base is replaced, but what is printed cannot be taken back.
        if (begun) throw new UserError('The knowledge base was replaced during the export. Run it again.');
        begun = true;
        return pipeline(exportText(graph, table, flags.format), process.stdout, { end: false });
      });
    } finally {
      await store.close();
    }
  });
