import { Lightbulb, X } from 'lucide-react';
import { useEffect } from 'react';
import { useArrivals, useIsFighting, useRoom } from '@/live/room';
import { storedList, useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

const dismissed = storedList<string>('hints');

/** These come one at a time, and not during a fight, which has its own. */
const IN_ORDER = ['prepare', 'sheet', 'log'] as const;

/** A word for someone who is new, beside what it is about, until it is dismissed in this browser. */
export function Hint({ about }: { about: 'turn' | 'roll' | (typeof IN_ORDER)[number] }) {
  const { t } = useWords();
  const { isGm, viewer, isReplay } = useRoom();

  const gone = useStored(dismissed);
  const isFighting = useIsFighting();
  const dismiss = () => dismissed.set([...new Set([...dismissed.get(), about])]);
  // Whoever has started a fight needs no telling how, and neither does whoever has rolled.
  useEffect(() => {
    if (isGm && isFighting && !dismissed.get().includes('prepare'))
      dismissed.set([...dismissed.get(), 'prepare']);
  }, [isGm, isFighting]);
  useArrivals(
    (entries) =>
      about === 'roll' &&
      entries.some(({ kind, by }) => kind === 'card' && by.id === viewer.memberId) &&
      dismiss(),
  );
  const forGm = isFighting ? ['turn'] : IN_ORDER;
  const due = (isGm ? forGm : isFighting ? [] : ['roll']).find((each) => !gone.includes(each));
  if (viewer.memberId === null || isReplay || due !== about) return null;
  return (
    <div
      role="note"
      className="flex shrink-0 items-center gap-2 rounded-xl border border-accent/50 bg-accent/10 pl-2.5 text-xs"
    >
      <Lightbulb aria-hidden className="size-4 shrink-0 text-accent" />
      <p className="grow py-1">{t(`help.hints.${about}`)}</p>
      <IconButton icon={X} label={t('help.gotIt')} onClick={dismiss} />
    </div>
  );
}
