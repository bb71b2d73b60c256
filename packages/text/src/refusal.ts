import type { RefusalReply } from '@volya/protocol';
import type { Words } from './words';

/** A code that this catalogue lacks, from a newer server perhaps, falls back on the server's own message. */
export function wordRefusal(
  words: Words,
  refusal: Pick<RefusalReply, 'code' | 'details'> & { message?: string },
): string {
  const [first, second] = refusal.code.split('.');
  const key = second === undefined ? `refusals.${first}` : `${first}.refusals.${second}`;
  const values = Object.entries(refusal.details ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : words.label(value),
  ]);
  return words.find(key, Object.fromEntries(values)) ?? refusal.message ?? refusal.code;
}
