import { Command } from 'commander';
import { openStoreOf, type StoreFlags, withStoreOptions } from '../store-options.js';

export const mcp = withStoreOptions(new Command('mcp'))
  .description('serve Model Context Protocol tools on stdin and stdout')
  .action(async (flags: StoreFlags, command: Command) => {
    const [{ serveStdio }, store] = await Promise.all([import('../../mcp/serve-stdio.js'), openStoreOf(flags)]);
    try {
      await serveStdio(store, command.parent?.version() ?? '');
    } finally {
      await store.close();
    }
  });
