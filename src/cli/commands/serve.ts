import { Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../common/user-error.js';
import { openStoreOf, type StoreFlags, withStoreOptions } from '../store-options.js';
import { wholeNumber } from '../whole-number.js';

interface Flags extends StoreFlags {
  host: string;
  port: number;
  allowHost?: string[];
  cors?: string[];
  rateLimit?: number;
  trustProxy?: string[];
  logLevel: string;
}

/** A parser for an option that can be repeated. */
const each =
  (parse: (value: string) => string) =>
  (value: string, earlier: string[] = []) => [...earlier, parse(value)];

function origin(value: string): string {
  const parsed = value === '*' ? value : URL.parse(value)?.origin;
  if (parsed && parsed !== 'null') return parsed;
  throw new InvalidArgumentError('It takes an origin such as https://example.com, or *.');
}

function hostName(value: string): string {
  const parsed = URL.parse(value.includes('://') ? value : `http://${value}`)?.hostname;
  if (parsed) return parsed;
  throw new InvalidArgumentError('It takes a host name such as api.example.com.');
}

export const serve = withStoreOptions(new Command('serve'))
  .description('serve a knowledge base over GraphQL')
  .option('--host <address>', 'address to listen on', '127.0.0.1')
  .option('--port <number>', 'port to listen on; 0 takes any free one', wholeNumber(0, 65535), 4000)
  .option('--allow-host <name>', "a name that the server is reached by, such as a proxy's; repeatable", each(hostName))
  .option('--cors <origin>', 'let pages of this origin call the API; repeatable', each(origin))
  .option(
    '--rate-limit <requests>',
    'requests a minute from one address; 0 for no limit (default: none on loopback, else 3000)',
    wholeNumber(0, 1e9),
  )
  .option('--trust-proxy <address>', 'take X-Forwarded-For from this address or range; repeatable', each(String))
  .addOption(
    new Option('--log-level <level>', 'debug logs every request')
      .choices(['debug', 'info', 'error', 'silent'])
      .default('info'),
  )
  .addHelpText('after', '\nSet JOSHIKI_TOKEN to require "Authorization: Bearer TOKEN" of every client.')
  .action(async (flags: Flags) => {
    // Either would come from an unset shell variable, and leave the server more open than was meant.
    if (!flags.host.trim()) throw new UserError('--host is empty. Give an address, such as 127.0.0.1.');
    const token = process.env.JOSHIKI_TOKEN?.trim();
    if (token === '') throw new UserError('JOSHIKI_TOKEN is empty. Give it a value, or unset it.');

    const store = await openStoreOf(flags);
    try {
      // The tables are read on other threads while this one loads the server's code.
      const [{ startServer }] = await Promise.all([import('../../graphql/http/start-server.js'), store.ready()]);
      const { allowHost: allowedHosts, cors: corsOrigins, trustProxy: trustedProxies } = flags;
      const server = await startServer(store, { ...flags, allowedHosts, corsOrigins, trustedProxies, token });
      // Ctrl-C under `npm start` sends its signal twice, so the handlers stay.
      const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      console.log(`Serving GraphQL at ${server.url}/graphql`);
      await stopped;
      await server.close();
    } finally {
      await store.close();
    }
  });
