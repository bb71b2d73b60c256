import { useQuery } from '@tanstack/react-query';
import type { Values } from '@volya/rules/core';
import { useGameUi } from '@/kit/game-ui';
import { useHouse } from '@/live/room';
import { useCharacter } from '@/model/use-characters';

/** What a formula can read of a character. Undefined until the game's names have come. */
export function useValues(characterId: string | undefined): Values | undefined {
  const [ui, house] = [useGameUi(), useHouse()];
  const figure = useCharacter(characterId)?.figure ?? null;
  return useQuery({
    queryKey: ['values', figure, house],
    queryFn: async () => (figure && (await ui.values(figure, house))) ?? {},
    gcTime: 0,
  }).data;
}
