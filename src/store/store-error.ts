import { UserError } from '../common/user-error.js';

/**
 * - STORE_UNAVAILABLE: Neo4j cannot be reached, or is not serving the database just now.
 * - STORE_UNAUTHORIZED: it refuses the credentials.
 * - STORE_EMPTY: the database does not exist, or holds no knowledge base.
 * - STORE_INCOMPATIBLE: its knowledge base has a format that this version cannot read.
 * - STORE_TIMEOUT: a read ran past its time limit.
 */
export type StoreErrorCode =
  'STORE_UNAVAILABLE' | 'STORE_UNAUTHORIZED' | 'STORE_EMPTY' | 'STORE_INCOMPATIBLE' | 'STORE_TIMEOUT';

/** A store cannot answer. Clients may rely on the code, and the message never holds a password. */
export class StoreError extends UserError {
  override name = 'StoreError';

  constructor(
    readonly code: StoreErrorCode,
    message: string,
  ) {
    super(message);
  }
}
