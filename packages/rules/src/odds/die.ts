import { sum } from '../core/numbers';
import { addsADie, facesIn, type Pool } from '../notation/arithmetic';
import { NOTATION_LIMITS, NotationError, passes, type Test } from '../notation/syntax';
import { add, type Budget, COSTS, type Spread, Tally } from './spread';

/** One die of a pool once it has been thrown again: its faces that add no die, and those that do. */
export interface Die {
  stops: Spread;
  explodes: Spread;
  /** How many dice it comes to on average, with those that it adds and those that are thrown again. */
  thrown: number;
}

export const massOf = ({ chances }: Spread): number => sum(chances);

export function dieOf(pool: Pool, budget: Budget): Die {
  const [[lowest, highest], { reroll }] = [facesIn(pool), pool];
  budget.spend(COSTS.entry * (highest - lowest));
  const faces = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  const holds = (test: Test | undefined, face: number) => test !== undefined && passes(face, test);
  const again = faces.filter((face) => holds(reroll, face)).length / faces.length;
  const chanceOf = (face: number) =>
    (reroll?.once ? again + Number(!holds(reroll, face)) : holds(reroll, face) ? 0 : 1 / (1 - again)) /
    faces.length;
  const test = addsADie(pool);
  function facesThat(adds: boolean): Spread {
    const totals = faces.filter((face) => holds(test, face) === adds && chanceOf(face) > 0);
    return { totals, chances: totals.map(chanceOf) };
  }
  const [stops, explodes] = [facesThat(false), facesThat(true)];
  const thrown = (reroll?.once ? 1 + again : 1 / (1 - again)) / massOf(stops);
  if (!(thrown * pool.rolled <= NOTATION_LIMITS.dice + 1e-6))
    throw new NotationError('tooManyDice', budget.at);
  // Some throws would be refused for their number of dice, which the odds cannot show.
  if (
    thrown * pool.rolled + 7 * Math.sqrt(Math.max(0, pool.rolled * thrown * (thrown - 1))) >
    NOTATION_LIMITS.dice + 0.5
  )
    throw new NotationError('tooHard', budget.at);
  return { stops, explodes, thrown };
}

export function mapped(spread: Spread, worthOf: (total: number) => number, budget: Budget): Spread {
  budget.spend(COSTS.entry * spread.totals.length);
  const tally = new Tally();
  for (const [index, total] of spread.totals.entries())
    tally.add(worthOf(total), spread.chances[index] as number);
  return tally.spread();
}

/** The sum of a die and of all that it adds. */
export function chainOf({ stops, explodes }: Pick<Die, 'stops' | 'explodes'>, budget: Budget): Spread {
  if (explodes.totals.length === 0) return stops;
  const [tally, goesOn] = [new Tally(), massOf(explodes)];
  for (let [longer, left] = [stops, 1]; left >= budget.negligible; left *= goesOn) {
    tally.addAll(longer, 1, budget);
    longer = add(longer, explodes, budget);
  }
  return tally.spread();
}
