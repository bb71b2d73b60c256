import { Undo2 } from 'lucide-react';
import { useCharacter } from '@/features/characters/use-characters';
import { useLivePart } from '@/features/live/cache';
import { useCommand, useRoom } from '@/features/live/room';
import { useShifts } from '@/features/map/use-shifts';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { toast } from '@/ui/toaster';
import { useSteps } from './use-steps';
import { wordStep } from './word-step';

export function UndoButton() {
  const words = useWords();
  const { t } = words;
  const { source, ui } = useRoom();
  const { send, busy } = useCommand();
  const [latest] = useSteps();
  const entries = useLivePart(source, 'log', (log) =>
    log.entries.filter(({ id }) => latest?.entryIds.includes(id)),
  );
  const shifts = useShifts();
  const moved = useCharacter(shifts.nextIds[0]);
  const what = moved
    ? t('undo.shift', { name: words.label(moved.name), count: shifts.nextIds.length })
    : latest && wordStep(words, ui.wording, latest, entries ?? []).title;
  const tell = () => toast(t('undo.done', { what: what ?? '' }), { done: true });

  function undo() {
    if (moved) {
      shifts.takeBack();
      tell();
    } else if (latest) send({ type: 'undo', stepId: latest.id }, tell);
  }
  return (
    <Button
      title={what && t('undo.next', { what })}
      icon={Undo2}
      data-shortcut="undo"
      className="shrink-0 px-0 md:px-3"
      disabled={!latest && !moved}
      busy={busy}
      onClick={undo}
    >
      <span className="max-md:sr-only">{t('undo.button')}</span>
    </Button>
  );
}
