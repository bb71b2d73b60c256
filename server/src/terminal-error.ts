/** A failure that the person at the terminal can act on. Its message is printed with no stack. */
export class TerminalError extends Error {}
