/** A failure that the user can mend. Its message names the culprit and the cause, and is shown without a stack trace. */
export class UserError extends Error {
  override name = 'UserError';
}
