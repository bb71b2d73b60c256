import { useState } from 'react';
import { useFight } from '@/live/room';
import { useAiming } from '@/model/use-aiming';
import { type Character, useCharacters } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { toast } from '@/ui/toaster';
import { ChooseCharacters } from './choose-characters';

interface Targeting<Each extends Character> {
  candidates: Each[];
  /** Who it is on until someone is ticked. */
  usual: Each | undefined;
  max: number;
  /** Then one of the actor's own side is listed only once they have been tapped. */
  atFoes: boolean;
  /** A plain attack has none, and goes by the table's own target. */
  hasList: boolean;
  /** Taps on cards and tokens, and an area on the map, tick too. */
  onTable: boolean | undefined;
}

/** Whom an action is on. One more than it takes puts out the earliest. */
export function useTargets<Each extends Character>({
  candidates,
  usual,
  max,
  atFoes,
  hasList,
  onTable,
}: Targeting<Each>) {
  const { t } = useWords();
  const fighting = idsIn(useFight());
  const [ticked, setTicked] = useState<string[] | null>(null);
  const isListed = ({ id, condition }: Character) =>
    condition !== 'out' && fighting.includes(id) && (ticked?.includes(id) || id === usual?.id);
  const candidateIds = candidates.map(({ id }) => id);
  const friends = (useCharacters() as Each[]).filter(
    (each) => atFoes && !candidateIds.includes(each.id) && isListed(each),
  );
  const characters = [...candidates, ...friends];
  const chosen =
    hasList && ticked ? characters.filter(({ id }) => ticked.includes(id)) : usual ? [usual] : [];
  const ids = chosen.map(({ id }) => id);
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
    characters,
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
