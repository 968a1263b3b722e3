/** A reason not to start that the operator can mend. The command line prints only its message. */
export class StartupError extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);
