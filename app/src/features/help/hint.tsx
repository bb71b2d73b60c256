import { Lightbulb, X } from 'lucide-react';
import { useRoom } from '@/features/live/room';
import { stored, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

const dismissed = stored<string[]>('hints', (found) => (Array.isArray(found) ? found : []));

/** A word for a GM who is new, beside what it is about, until it is dismissed in this browser. */
export function Hint({ about }: { about: 'prepare' | 'turn' | 'sheet' | 'log' }) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const gone = useStored(dismissed);
  if (!isGm || gone.includes(about)) return null;
  return (
    <div
      role="note"
      className="flex shrink-0 items-center gap-2 rounded-xl border border-accent/50 bg-accent/10 pl-2.5 text-xs"
    >
      <Lightbulb aria-hidden className="size-4 shrink-0 text-accent" />
      <p className="grow py-1">{t(`help.hints.${about}`)}</p>
      <IconButton icon={X} label={t('help.gotIt')} onClick={() => dismissed.set([...gone, about])} />
    </div>
  );
}
