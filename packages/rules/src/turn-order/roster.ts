import type { Combatant, Fight } from './fight';
import { squadOf } from './groups';
import { byInitiative } from './initiative';

const without = (combatants: readonly Combatant[], id: string) =>
  combatants.filter((combatant) => combatant.id !== id);

/** The index in front of `beforeId`, or the end. */
function slotBefore(order: readonly Combatant[], beforeId: string | null): number {
  const index = order.findIndex((combatant) => combatant.id === beforeId);
  return index === -1 ? order.length : index;
}

/** Moves a combatant and their group, placed or not, in front of another or to the end (T2, T4). */
export function place(fight: Fight, id: string, beforeId: string | null): Fight {
  const moved = squadOf(fight, id);
  if (moved.some((each) => each.id === beforeId)) return fight;
  const stays = (combatant: Combatant) => !moved.includes(combatant);
  const order = fight.order.filter(stays);
  return {
    ...fight,
    order: order.toSpliced(slotBefore(order, beforeId), 0, ...moved),
    unplaced: fight.unplaced.filter(stays),
  };
}

/** Ends the scramble for places: the rest go last, and still get their turn in this round (T2). */
export const placeTheRest = (fight: Fight): Fight => ({
  ...fight,
  order: [...fight.order, ...fight.unplaced],
  unplaced: [],
});

/** T10. `beforeId` is the GM's choice of slot, with null for the end. */
export function reinforce(fight: Fight, newcomer: Combatant, beforeId?: string | null): Fight {
  if (beforeId === undefined && fight.unplaced.length > 0) {
    return { ...fight, unplaced: [...fight.unplaced, newcomer] };
  }
  const rolledBefore = fight.order.find((combatant) => byInitiative(newcomer, combatant) < 0)?.id ?? null;
  const slot = slotBefore(fight.order, beforeId === undefined ? rolledBefore : beforeId);
  const stillAhead =
    fight.current === null || fight.order.slice(0, slot).some(({ id }) => !fight.done.includes(id));
  return {
    ...fight,
    order: fight.order.toSpliced(slot, 0, newcomer),
    done: stillAhead || fight.done.includes(newcomer.id) ? fight.done : [...fight.done, newcomer.id],
  };
}

/** Leaves the turn vacant if it was theirs, for `settle` to pass on (T8). */
export function withdraw(fight: Fight, id: string): Fight {
  const heldTheTurn = fight.current === id;
  return {
    ...fight,
    order: without(fight.order, id),
    unplaced: without(fight.unplaced, id),
    current: heldTheTurn ? null : fight.current,
    done: heldTheTurn ? [...fight.done, id] : fight.done,
  };
}
