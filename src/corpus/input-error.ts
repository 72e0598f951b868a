import { UserError } from '../common/user-error.js';

/** A file that cannot be read as it is. */
export class InputError extends UserError {
  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
  }
}

/** A file that holds no Japanese text. It is an error if the user named it, and is skipped in a folder or archive. */
export class NotCorpusError extends InputError {}

/** Gives a library's or the system's error the name of the file, unless it is already fit to show. */
export function blame(file: string, what: string, error: unknown): UserError {
  return error instanceof UserError
    ? error
    : new InputError(file, `${what} (${(error as Error).message.split('\n')[0]})`);
}
