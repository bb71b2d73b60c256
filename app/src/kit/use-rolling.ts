import type { GameTypes } from '@volya/rules/core';
import { useCommand, useRoom } from '@/live/room';
import { useSetLayout } from '@/model/layout';
import { type Character, canPlay, useOfCharacters } from '@/model/use-characters';
import { useTurnOf } from '@/model/use-turn';
import type { Rolling } from './game-ui';

/** A check takes the turn in a fight. Out of turn only the GM may roll one, and it takes nothing (T5). */
export function useRolling(character: Character, onRolled?: () => void): Rolling<GameTypes> | null {
  const { isGm } = useRoom();

  const setLayout = useSetLayout();
  const { blocked, turn } = useTurnOf(character);
  const { send, busy } = useCommand();
  const others = useOfCharacters((all) =>
    all
      .filter(canPlay)
      .flatMap(({ id, name, condition }) => (id !== character.id && condition !== 'out' ? { id, name } : [])),
  );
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
          setLayout({ tab: 'table' });
        },
      ),
  };
}
