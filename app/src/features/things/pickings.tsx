import type { RoomView } from '@volya/protocol';
import { useView } from '@/live/room';
import { isPlayers } from '@/model/use-characters';
import { later } from '@/shell/later';

const LootBar = later(async () => (await import('./loot-bar')).LootBar);

/** Loot that is out, and between fights, who can be searched or traded with. */
function pickingsIn({ piles, characters, status, holdings, fight }: RoomView) {
  const others = fight.main
    ? []
    : Object.values(characters).filter(
        ({ side, ownerId, away, hidden, retired }) =>
          !isPlayers({ side, ownerId }) && !away && !hidden && !retired,
      );
  const isOut = (id: string) => status[id]?.condition === 'out';
  return {
    pileIds: Object.values(piles).flatMap(({ id, out }) => (out ? id : [])),
    fallenIds: others.flatMap(({ id, side, looted }) => (side === 'enemy' && isOut(id) && !looted ? id : [])),
    sellers: others.flatMap(({ id, name }) =>
      !isOut(id) && holdings[id]?.things.some(({ price }) => price !== undefined) ? { id, name } : [],
    ),
  };
}

export type Pickings = ReturnType<typeof pickingsIn>;

export function PickingsBar() {
  const pickings = useView(pickingsIn);
  return Object.values(pickings).some(({ length }) => length > 0) && <LootBar {...pickings} />;
}
