import { LIMITS, type LogEntry, type StepView } from '@volya/protocol';
import { wordEntry } from '@volya/text';
import { useLivePart } from '@/live/cache';
import { useRoom, useView } from '@/live/room';
import { useEntries } from '@/live/use-entries';
import { gistOf } from '@/model/gist';
import { useMapScene } from '@/model/scene';
import { useWords } from '@/shell/words';

const AWAITING = ['character.act', 'character.contest', 'prompt.answer'];
/** A step is named by one of its first few entries. */
const ENTRIES_A_STEP = 4;

/** These steps' entries: from the loaded log, or else from the server. */
function useEntriesOf(steps: readonly StepView[]): LogEntry[] {
  const wanted = steps.flatMap(({ own, entryIds }) => (own ? [] : entryIds.slice(0, ENTRIES_A_STEP)));
  const loaded = useLivePart('log', ({ entries }) => entries.filter(({ id }) => wanted.includes(id))) ?? [];
  const ids = wanted.filter((id) => !loaded.some((entry) => entry.id === id)).slice(0, LIMITS.logPage);
  return [...loaded, ...useEntries(ids)];
}

/** Says what reversing each of these steps would take back or bring back. */
export function useStepWords(
  steps: readonly StepView[],
): (step: StepView) => { title: string; detail: string } {
  const words = useWords();
  const { t, label } = words;
  const { wording } = useRoom();
  const known = useEntriesOf(steps);
  const [characters, scenes] = [useView((view) => view.characters), useView((view) => view.scenes)];
  const directory = useView((view) => view.directory);
  const inView = useMapScene();

  return ({ entryIds, promptIds, command, subject, own }) => {
    const entries = own ? [] : entryIds.flatMap((id) => known.find((entry) => entry.id === id) ?? []);
    const entry = entries.find(({ kind }) => kind === 'card') ?? entries[0];
    if (!entry) {
      const name = label(
        (characters[subject?.characterId ?? ''] ?? directory[subject?.characterId ?? ''])?.name ??
          subject?.name ??
          '',
      );
      const what = words.find(`undo.steps.${command.replace('.', '_')}`, {
        name,
        count: subject?.count ?? 1,
      });
      const scene = subject?.sceneId !== inView && scenes[subject?.sceneId ?? ''];
      const title =
        !own && entryIds.length > 0
          ? '…'
          : (what ?? t(AWAITING.includes(command) ? 'undo.pending' : 'undo.other'));
      return { title: scene ? `${title} · ${label(scene.title)}` : title, detail: '' };
    }
    if (command === 'log.reveal')
      return { title: t('undo.revealing', { what: gistOf(words, wording, entry).title }), detail: '' };
    if (entry.kind !== 'request') {
      const gist = gistOf(words, wording, entry);
      return command === 'character.adjust' && gist.detail
        ? { title: gist.detail, detail: gist.title }
        : gist;
    }
    // The card is shared by the request and all its answers, and each is a step.
    const rolls = promptIds.flatMap((id) => entry.rolls.findLast(({ promptId }) => promptId === id) ?? []);
    const { title, lines } = wordEntry(words, wording, {
      ...entry,
      rolls: rolls.map(({ struck: _struck, ...roll }) => roll),
    });
    return { title: lines[0] ?? title, detail: lines.slice(1).at(-1) ?? '' };
  };
}
