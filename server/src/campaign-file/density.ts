import { breathe } from '../limits/breathe';

const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[');
/** An object or a list takes about this many times the memory of a number. */
const NESTING = 8;
/** Several times what undoing the removal of a scene at its limits writes. */
const MAX_VALUES = 5_000_000;
/** Longer than any notes, or any piece of a picture. */
const MAX_TEXT_BYTES = 1024 * 1024;
const STRIDE = 256 * 1024;

/** Whether parsing a line would take far more memory than the line does, as `[[],[],…]` would, or it holds a text that no room could. */
export async function isTooDense(line: Buffer): Promise<boolean> {
  if (line.length * NESTING <= MAX_VALUES) return false;
  let [values, inString, isEscaped, openedAt] = [0, false, false, 0];
  for (let start = 0; start < line.length && values <= MAX_VALUES; start += STRIDE) {
    for (let at = start; at < Math.min(start + STRIDE, line.length); at++) {
      const byte = line[at];
      if (isEscaped) isEscaped = false;
      else if (byte === BACKSLASH) isEscaped = true;
      else if (byte === QUOTE) [inString, openedAt] = [!inString, at];
      else if (!inString) values += byte === COMMA ? 1 : byte === BRACE || byte === BRACKET ? NESTING : 0;
    }
    if (inString && start - openedAt > MAX_TEXT_BYTES) return true;
    await breathe();
  }
  return values > MAX_VALUES;
}
