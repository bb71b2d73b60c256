/** A reason not to start that the person at the terminal can act on. Its message is printed with no stack. */
export class StartupError extends Error {}
