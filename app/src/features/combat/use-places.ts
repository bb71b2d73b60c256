import { useCharacters } from '@/features/characters/use-characters';
import { useFight } from '@/features/live/room';
import type { Place } from './turn-chip';

/** The order, and after it those with no place yet. */
export function usePlaces(): Place[] {
  const fight = useFight();
  const characters = useCharacters();
  if (!fight) return [];
  const slots = [
    ...fight.order.map((slot) => ({ ...slot, unplaced: false })),
    ...fight.unplaced.map((id) => ({ id, initiative: null, done: false, unplaced: true })),
  ];
  return slots.flatMap(({ id, ...slot }) => {
    const character = characters.find((each) => each.id === id);
    return character ? [{ ...slot, character, current: id === fight.currentId }] : [];
  });
}
