import type { LogEntry } from '@volya/protocol';
import { type GameWording, type Words, wordEntry } from '@volya/text';

/** An entry in two lines: its title, and its outcome with the gauges that moved. */
export function gistOf(words: Words, wording: GameWording, entry: LogEntry) {
  const { title, lines } = wordEntry(words, wording, entry);
  return { title, detail: lines.slice(-1 - (entry.changes?.length ?? 0)).join(' · ') };
}
