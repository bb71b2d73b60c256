import type { LogEntry, RoomView } from '@volya/protocol';
import { type GameWording, type Words, wordEntry } from '@volya/text';
import { gistOf } from '@/features/log/gist';

const AWAITING = ['character.act', 'character.contest', 'prompt.answer'];

/** What an undo of this step would take back, from those of its log entries that are at hand. */
export function wordStep(
  words: Words,
  wording: GameWording,
  { entryIds, promptIds, command }: RoomView['steps'][string],
  known: readonly LogEntry[],
): { title: string; detail: string } {
  const entries = entryIds.flatMap((id) => known.find((entry) => entry.id === id) ?? []);
  const entry = entries.find(({ kind }) => kind === 'card') ?? entries[0];
  if (command.startsWith('fog.')) return { title: words.t('undo.fog'), detail: '' };
  if (!entry) {
    const title =
      entryIds.length > 0 ? '…' : words.t(AWAITING.includes(command) ? 'undo.pending' : 'undo.other');
    return { title, detail: '' };
  }
  if (entry.kind === 'request') {
    // The card is shared by the request and all its answers, and each is a step.
    const rolls = entry.rolls.filter(({ promptId, struck }) => promptIds.includes(promptId) && !struck);
    const { title, lines } = wordEntry(words, wording, { ...entry, rolls });
    return { title: lines[0] ?? title, detail: lines.slice(1).at(-1) ?? '' };
  }
  return gistOf(words, wording, entry);
}
