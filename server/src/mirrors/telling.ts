import { type LogEntry, THE_PUBLIC } from '@volya/protocol';
import { entryFor, newFormFor, type StoredEntry } from '@volya/room';
import { type GameWording, type Words, wordEntry, wordFlags } from '@volya/text';
import { printable } from '@volya/text/report/report';
import type { LogReader } from '../log/reader';

async function versionIn(log: LogReader, id: string): Promise<LogEntry | null> {
  for await (const [stored] of log.current([id]))
    return stored ? entryFor(stored, THE_PUBLIC, log.now) : null;
  return null;
}

/** What is posted cannot be taken back, so a mistake gets this long to be undone first. */
export const HOLD_MS = 10_000;

interface Made {
  seq: number;
  at: number;
}

/** What is new to spectators in one stored entry, less whatever has been taken back or corrected since. */
async function newsIn(log: LogReader, { seq, at }: Made, stored: StoredEntry): Promise<LogEntry | null> {
  const then = newFormFor(stored, THE_PUBLIC) && entryFor(stored, THE_PUBLIC, log.now);
  const now = then && (await versionIn(log, stored.id));
  // An entry that is undone says so itself.
  if (!then || !now || then.kind === 'undone' || then.kind === 'redone') return null;
  const before = stored.revision ? await versionIn(log.asOf(seq - 1), stored.id) : null;
  // One that changed while it was held was told as it then stood, if at all.
  const wasHeld = before !== null && at - then.at < HOLD_MS;
  if (then.struck) return now.struck && before && !wasHeld && then.kind !== 'chat' ? now : null;
  if (now.struck) return null;
  if (then.kind === 'chat' && now.kind === 'chat')
    return !before ? { ...then, text: now.text } : !wasHeld && now.text === then.text ? then : null;
  if (then.kind !== 'request' || now.kind !== 'request') return wasHeld ? null : now;

  const from = before?.kind === 'request' ? before.rolls.length : 0;
  const rolls = now.rolls.slice(from, then.rolls.length).filter(({ struck }) => !struck);
  return stored.revision && rolls.length === 0 ? null : { ...now, rolls };
}

/** One entry of a commit as a mirror tells it, in plain text. Empty if it tells nothing. */
export async function tell(
  log: LogReader,
  { words, wording }: { words: Words; wording: GameWording },
  made: Made,
  stored: StoredEntry,
): Promise<string> {
  const entry = await newsIn(log, made, stored);
  if (!entry) return '';
  const { title, lines } = wordEntry(words, wording, entry);
  const flags = wordFlags(words, entry);
  const head = flags.length > 0 ? `${title} (${flags.join(', ')})` : title;
  if (entry.struck) return printable(head);
  if (entry.kind === 'chat' && !entry.emote) return printable(`${head}: ${entry.text}`);
  return printable([...(entry.kind === 'request' && stored.revision ? [] : [head]), ...lines].join('\n'));
}
