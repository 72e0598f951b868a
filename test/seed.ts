import { packagePath } from '../src/common/package-path.js';

/** The knowledge base that ships. JOSHIKI_TEST_KB puts a candidate for it through the same tests. */
export const SEED = process.env.JOSHIKI_TEST_KB ?? packagePath('seed');
