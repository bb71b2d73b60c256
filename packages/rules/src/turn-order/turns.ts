import { combatantIds, type Fight } from './fight';
import { placeTheRest } from './roster';

/** What the turn order needs to know of the game, and to tell it. */
export interface Referee {
  isOut(id: string): boolean;
  /** Still standing, but loses this turn. */
  sitsOut(id: string, fight: Fight): boolean;
  /** `skipped` when the combatant never held the turn. */
  turnEnded(id: string, skipped: boolean): void;
  roundBegan(round: number): void;
}

export function spendTurn(fight: Fight, id: string, skipped: boolean, referee: Referee): Fight {
  referee.turnEnded(id, skipped);
  return { ...fight, current: null, done: [...fight.done, id] };
}

/**
 * Gives a vacant turn, or that of someone who has dropped, to the next who can act (T8, T9).
 * It stays vacant while places are still being taken (T2), and while everyone is out.
 */
export function settle(start: Fight, referee: Referee): Fight {
  let fight = start;
  if (fight.current !== null) {
    if (!referee.isOut(fight.current)) return fight;
    fight = spendTurn(fight, fight.current, false, referee);
  }
  while (!combatantIds(fight).every((id) => referee.isOut(id))) {
    const { done } = fight;
    const isDue = (id: string) => !done.includes(id);
    const canAct = (id: string) => isDue(id) && !referee.isOut(id) && !referee.sitsOut(id, fight);
    const next = fight.order.find(({ id }) => isDue(id));
    if (next) {
      if (canAct(next.id)) return { ...fight, current: next.id };
      fight = spendTurn(fight, next.id, true, referee);
    } else if (fight.unplaced.length > 0) {
      if (fight.unplaced.some(({ id }) => canAct(id))) return fight;
      fight = placeTheRest(fight);
    } else {
      fight = { ...fight, round: fight.round + 1, done: [] };
      referee.roundBegan(fight.round);
    }
  }
  return fight;
}

/** T5. */
export const endTurn = (fight: Fight, referee: Referee): Fight =>
  settle(fight.current === null ? fight : spendTurn(fight, fight.current, false, referee), referee);
