import { FIGHTING_CAMPS } from '@volya/rules/core';
import { byId } from '@volya/rules/homebrew/sheet/values';
import { useState } from 'react';
import { ForecastPanel } from '@/kit/forecast';
import { useRoom } from '@/live/room';
import { useWords } from '@/shell/words';
import { Side } from './side';
import { useExtras } from './use-extras';

/** A thousand fights between any two sides, which start as the sample's. */
export function TryFights() {
  const { t } = useWords();
  const { game } = useRoom();
  const extras = useExtras();
  const [sides, setSides] = useState({
    party: game.sample.party.map((id) => `party-${id}`),
    enemy: game.sample.enemies.map((id) => `enemy-${id}`),
  });
  const characters = FIGHTING_CAMPS.flatMap((side) =>
    sides[side].flatMap((extraId, place) => {
      const [extra, id] = [byId(extras, extraId), `${side}${place}`];
      return extra
        ? {
            id,
            name: extra.name,
            side,
            condition: 'unhurt' as const,
            marks: [],
            figure: { ...extra, id, side },
          }
        : [];
    }),
  );
  return (
    <>
      {FIGHTING_CAMPS.map((side) => (
        <Side
          key={side}
          title={t(`characters.${side}`)}
          among={extras}
          ids={sides[side]}
          onChange={(ids) => setSides({ ...sides, [side]: ids })}
        />
      ))}
      <ForecastPanel characters={characters} mode={game.defaultOrder} surprisedIds={[]} />
    </>
  );
}
