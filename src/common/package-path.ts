import { fileURLToPath } from 'node:url';

/** The absolute path of a file that ships in the package, such as `seed` or `schema/schema.graphql`. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
