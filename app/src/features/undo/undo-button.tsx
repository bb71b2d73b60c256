import { Undo2 } from 'lucide-react';
import { useCommand } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { useSteps } from './use-steps';

export function UndoButton() {
  const { t } = useWords();
  const { send, busy } = useCommand();
  const [latest] = useSteps();
  return (
    <Button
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
