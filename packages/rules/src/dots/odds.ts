import { sum } from '../core/numbers';
import type { DotsHouse } from './house';
import { requireWholeSize } from './pool';

const TEN = 0.1;

/** The chances that one die, with those it adds, gives 0 to `length - 1` successes. */
function dieOdds(chanceDie: boolean, length: number, house: Partial<DotsHouse>): number[] {
  const plainSuccess = chanceDie ? 0 : 0.3;
  const miss = 1 - plainSuccess - TEN;
  const odds = [miss, plainSuccess + TEN * miss];
  if (house.addedDice === 'once') odds.push(TEN * (plainSuccess + TEN));
  else while (odds.length < length) odds.push(TEN * (odds.at(-1) ?? 0));
  return odds;
}

/** The chances of exactly 0 to `length - 1` successes. */
function successOdds(size: number, length: number, house: Partial<DotsHouse>): number[] {
  requireWholeSize(size);
  const die = dieOdds(size <= 0, length, house);
  let odds = [1];
  for (let rolled = 0; rolled < Math.max(size, 1); rolled++) {
    const before = odds;
    odds = Array.from({ length }, (_, total) =>
      sum(before.map((chance, had) => chance * (die[total - had] ?? 0))),
    );
  }
  return odds;
}

/** The exact chances of 0, 1, 2, and 3 or more successes. */
export function poolOdds(size: number, house: Partial<DotsHouse> = {}): [number, number, number, number] {
  const [none = 0, one = 0, two = 0] = successOdds(size, 3, house);
  const more = 1 - none - one - two;
  // Where three successes cannot happen, the subtraction leaves only rounding dust.
  return [none, one, two, more < 1e-15 ? 0 : more];
}

/** The chance of at least one success (D20). */
export const successChance = (size: number, house: Partial<DotsHouse> = {}): number =>
  1 - poolOdds(size, house)[0];

/** Results from worst to best: a critical failure, then 0, 1, 2… successes. */
function resultOdds(size: number, length: number, house: Partial<DotsHouse>): number[] {
  const [none = 0, ...some] = successOdds(size, length, house);
  const critical = size <= 1 ? TEN : 0;
  return [critical, none - critical, ...some];
}

/** The chances that a pool beats, ties with and loses to another (D18, D19). */
export function contestOdds(size: number, against: number, house: Partial<DotsHouse> = {}) {
  // Thirty more successes than dice is far rarer than a float can show.
  const length = Math.max(size, against, 1) + 30;
  const mine = resultOdds(size, length, house);
  const theirs = resultOdds(against, length, house);
  const win = sum(mine.map((chance, result) => chance * sum(theirs.slice(0, result))));
  const tie = sum(mine.map((chance, result) => chance * (theirs[result] ?? 0)));
  return { win, tie, lose: Math.max(0, 1 - win - tie) };
}
