import type { Fight } from '@volya/rules/core';
import { figureOf, isHidden, isOut } from '../characters/figures';
import type { Reading } from '../state/state';

export const READ_FOR_HIDDEN_TURN = [
  'visibility',
  'characters',
  'sheets',
  'vitals',
  'habits',
  'house',
] as const;

/** T11. Under first move the round also waits when none but the hidden could take the next place. */
export function isHiddenTurn(state: Reading<(typeof READ_FOR_HIDDEN_TURN)[number]>, fight: Fight): boolean {
  const canAct = (id: string) =>
    !fight.done.includes(id) && !isOut(state, id) && !state.game.sitsOut?.(figureOf(state, id), fight);
  const awaited =
    fight.current === null ? fight.unplaced.map(({ id }) => id).filter(canAct) : [fight.current];
  return awaited.length > 0 && awaited.every((id) => isHidden(state, id));
}
