/** Something that the user can mend. Its message is shown as one line, without a stack trace. */
export class Failure extends Error {}

/** The command line itself is wrong. */
export class UsageError extends Failure {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
