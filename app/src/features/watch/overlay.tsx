import { TurnStatus } from '@/features/combat/turn-strip';
import { useLivePart } from '@/features/live/cache';
import { useFight, useRoom } from '@/features/live/room';
import { Entry, isRoll } from '@/features/log/entry';
import { useWords } from '@/shell/words';
import { SideList } from './side-list';

const ROLLS_SHOWN = 3;

/** For a stream: the party's Health and the latest rolls, newest first, on no background. */
export function Overlay() {
  const { t } = useWords();
  const fight = useFight();
  const rolls = useLivePart(useRoom().source, 'log', ({ entries }) =>
    entries.filter((entry) => isRoll(entry) && !entry.struck).slice(-ROLLS_SHOWN),
  );
  return (
    <main className="flex h-dvh max-w-md flex-col gap-2 overflow-hidden p-3 *:shrink-0">
      <title>{t('overlay.title')}</title>
      {fight && <TurnStatus className="items-baseline self-start rounded-xl border bg-card px-3 py-1" />}
      <SideList side="party" className="[&_h2]:sr-only" />
      {rolls?.toReversed().map((entry) => (
        <div key={entry.id} className="animate-appear">
          <Entry entry={entry} />
        </div>
      ))}
    </main>
  );
}
