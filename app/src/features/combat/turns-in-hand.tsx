import { splitName } from '@volya/rules/core';
import { Hand } from 'lucide-react';
import { useEffect } from 'react';
import { useAims, useSetAims } from '@/model/aims';
import { useWords } from '@/shell/words';
import { Chip } from '@/ui/choice';
import { usePlaces } from './use-places';

const squadKey = ({ id, groupId }: { id: string; groupId: string | null }) => groupId ?? id;

/** Tells the GM who has a turn in hand, and turns the action bar over to one of them until it is spent (T11). */
export function TurnsInHand() {
  const { t, label } = useWords();
  const heldId = useAims(({ heldId }) => heldId);
  const setAims = useSetAims();
  const holders = usePlaces().flatMap(({ character, inHand }) => (inHand ? character : []));
  const isSpent = !holders.some(({ id }) => id === heldId);
  useEffect(() => {
    if (isSpent) setAims({ heldId: undefined });
  }, [isSpent, setAims]);
  if (holders.length === 0) return null;

  const squads = [...new Set(holders.map(squadKey))].map((key) =>
    holders.filter((each) => squadKey(each) === key),
  );
  return (
    <fieldset
      aria-label={t('turn.inHand')}
      className="flex min-w-0 shrink-0 items-center gap-x-2 gap-y-1 overflow-x-auto border-b pb-2 whitespace-nowrap *:shrink-0 lg:flex-wrap"
    >
      <span className="flex items-center gap-1.5 font-semibold">
        <Hand aria-hidden className="size-4 text-accent" />
        {t('turn.inHand')}
      </span>
      {squads.map((squad) => {
        const [first] = squad;
        return (
          first && (
            <Chip
              key={first.id}
              checked={squad.some(({ id }) => id === heldId)}
              onChange={(on) => setAims({ heldId: on ? first.id : undefined })}
            >
              {squad.length > 1 ? `${splitName(label(first.name))[0]} × ${squad.length}` : label(first.name)}
            </Chip>
          )
        );
      })}
      <span className="text-xs text-muted max-lg:hidden">{t('turn.inHandHint')}</span>
    </fieldset>
  );
}
