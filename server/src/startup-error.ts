/** A reason not to start that the person at the terminal can act on. Its message is printed with no stack. */
export class StartupError extends Error {}

/** The `code` of a system or database error, looking through any wrappers. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : errorCode(error.cause);
}
