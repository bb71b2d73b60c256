import { Undo2 } from 'lucide-react';
import { useLivePart } from '@/features/live/cache';
import { useCommand, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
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
  return (
    <Button
      title={latest && t('undo.next', { what: wordStep(words, ui.wording, latest, entries ?? []).title })}
      icon={Undo2}
      className="shrink-0 px-0 md:px-3"
      disabled={!latest}
      busy={busy}
      onClick={() => latest && send({ type: 'undo', stepId: latest.id })}
    >
      <span className="max-md:sr-only">{t('undo.button')}</span>
    </Button>
  );
}
