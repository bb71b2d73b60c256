import { useState } from 'react';
import { useAiming } from '@/model/use-aiming';
import type { Character } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { toast } from '@/ui/toaster';
import { ChooseCharacters } from './choose-characters';

interface Targeting<Each extends Character> {
  candidates: Each[];
  /** Those of them whom an area can take, if not all. */
  inReach?: Each[];
  /** Who it is on until someone is ticked. */
  usual: Each | undefined;
  max: number;
  /** A tap on one of the actor's own side makes them the table's target, and so a candidate. */
  atFoes: boolean;
  /** A plain attack has none, and goes by the table's own target. */
  hasList: boolean;
  /** Taps on cards and tokens, and an area on the map, tick too. */
  onTable: boolean | undefined;
}

/** Whom an action is on. One more than it takes puts out the earliest. */
export function useTargets<Each extends Character>({
  candidates,
  inReach = candidates,
  usual,
  max,
  atFoes,
  hasList,
  onTable,
}: Targeting<Each>) {
  const { t } = useWords();
  const [ticked, setTicked] = useState<string[] | null>(null);
  const chosen =
    hasList && ticked ? candidates.filter(({ id }) => ticked.includes(id)) : usual ? [usual] : [];
  const ids = chosen.map(({ id }) => id);
  const candidateIds = inReach.map(({ id }) => id);
  const has = (id: string) => ids.includes(id);
  const set = (id: string, on: boolean) =>
    setTicked([...ids.filter((each) => each !== id), ...(on ? [id] : [])].slice(-max));

  function takeArea(inArea: string[]): void {
    const struck = inArea.filter((id) => candidateIds.includes(id));
    setTicked(struck.slice(0, max));
    if (struck.length > max) toast(t('turn.nearestOnly', { count: struck.length, max }));
  }
  useAiming(
    onTable && hasList ? { ids, candidateIds } : null,
    // A first tap on the target left over from the last turn means to keep it.
    (id) => (atFoes || candidateIds.includes(id)) && set(id, !(max > 1 && ticked !== null && has(id))),
    max > 1 ? takeArea : undefined,
  );
  return {
    characters: candidates,
    chosen,
    ids,
    has,
    set,
    clear: () => setTicked(null),
    max,
    hasList,
    onTable,
  };
}

export function TargetList({ targets }: { targets: ReturnType<typeof useTargets> }) {
  const { t } = useWords();
  const { max, hasList, onTable = false } = targets;
  return (
    hasList && (
      <div data-own-targets className="folded:hidden">
        <ChooseCharacters
          label={t('turn.targets', { max })}
          hideLabel={max === 1}
          choice={targets}
          inOneRow={onTable}
          empty={t('turn.noTargets')}
        />
      </div>
    )
  );
}
