import type { Data } from '@volya/rules/core';
import { useSetting } from '@/live/use-setting';

export const useHabits = <Habits extends Data>(characterId: string, saved: Habits) =>
  useSetting(saved, (habits) => ({ type: 'character.habits', characterId, habits }));
