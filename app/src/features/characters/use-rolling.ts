import type { GameTypes } from '@volya/rules/core';
import { useTurnOf } from '@/features/combat/use-turn';
import { useCommand, useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import type { Rolling } from '@/games/game-ui';
import { type Character, useCharacters } from './use-characters';

/** A check takes the turn in a fight. Out of turn only the GM may roll one, and it takes nothing (T5). */
export function useRolling(character: Character, onRolled?: () => void): Rolling<GameTypes> | null {
  const { isGm } = useRoom();
  const { setTab } = useFocus();
  const { blocked, turn } = useTurnOf(character);
  const { send, busy } = useCommand();
  const others = useCharacters().filter(({ id, condition }) => id !== character.id && condition !== 'out');
  if (!character.controlled || character.retired) return null;

  const characterId = character.id;
  const token = blocked ? undefined : turn;
  return {
    blocked: isGm ? null : blocked,
    spendsTurn: token !== undefined,
    busy,
    opponents: turn === undefined ? others : [],
    roll: (check, opponentId, onDone) =>
      send(
        opponentId
          ? { type: 'character.contest', characterId, opponentId, check }
          : { type: 'character.check', characterId, check, turn: token },
        () => {
          onDone();
          onRolled?.();
          // On a phone the sheet covers the place where the dice land.
          setTab('table');
        },
      ),
  };
}
