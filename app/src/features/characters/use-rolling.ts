import type { GameTypes } from '@volya/rules/core';
import { useTurnOf } from '@/features/combat/use-turn';
import { useCommand, useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import type { Rolling } from '@/games/game-ui';
import type { Character } from './use-characters';

/** A check takes the turn in a fight. Out of turn only the GM may roll one, and it takes nothing (T5). */
export function useRolling(character: Character): Rolling<GameTypes> | null {
  const { isGm } = useRoom();
  const { setTab } = useFocus();
  const { blocked, turn } = useTurnOf(character);
  const { send, busy } = useCommand();
  if (!character.controlled) return null;

  const token = blocked ? undefined : turn;
  return {
    blocked: isGm ? null : blocked,
    spendsTurn: token !== undefined,
    busy,
    roll: (check, onDone) =>
      send({ type: 'character.check', characterId: character.id, check, turn: token }, () => {
        onDone?.();
        // On a phone the sheet covers the place where the dice land.
        setTab('table');
      }),
  };
}
