import { signed } from '@volya/text';
import clsx from 'clsx';
import { useEffect, useState } from 'react';
import { useArrivals, useRoom } from '@/live/room';
import type { Character } from '@/model/use-characters';
import { useWords } from '@/shell/words';

const SHOWN_MS = 1800;

/** What has just happened to a character's Health: the amount, or for a closed enemy the word. */
function useHealthFlash({ id, gauges }: Character) {
  const { t } = useWords();
  const { isReplay } = useRoom();

  const health = gauges?.find((gauge) => gauge.id === 'health')?.value;
  const [seen, setSeen] = useState(health);
  const [flash, setFlash] = useState<{ text: string; healed: boolean; key: number } | null>(null);

  if (health !== seen) {
    setSeen(health);
    if (health !== undefined && seen !== undefined) {
      setFlash({ text: signed(health - seen), healed: health > seen, key: (flash?.key ?? 0) + 1 });
    }
  }

  useArrivals((entries) => {
    const change = entries
      .flatMap(({ changes = [], struck }) => (struck ? [] : changes))
      .findLast((each) => each.characterId === id && !each.amount);
    const condition = change?.condition;
    // Live news is none of a replay's business.
    if (condition && !isReplay)
      setFlash((last) => ({
        text: t(`conditions.${condition}`),
        healed: condition === 'unhurt',
        key: (last?.key ?? 0) + 1,
      }));
  });

  useEffect(() => {
    if (!flash) return;
    const timer = setTimeout(() => setFlash(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [flash]);

  return flash;
}

/** Floats over the nearest positioned ancestor. A screen reader hears the same from the announcer. */
export function HealthFlash({
  character,
  className = '-top-2',
}: {
  character: Character;
  className?: string;
}) {
  const flash = useHealthFlash(character);
  return (
    flash && (
      <span
        key={flash.key}
        aria-hidden
        data-flash
        className={clsx(
          'pointer-events-none absolute inset-x-0 z-10 flex animate-rise justify-center',
          className,
        )}
      >
        <span
          className={clsx(
            'rounded-full px-2.5 py-0.5 text-base font-bold whitespace-nowrap text-table shadow-lg',
            flash.healed ? 'bg-accent' : 'bg-heart',
          )}
        >
          {flash.text}
        </span>
      </span>
    )
  );
}
