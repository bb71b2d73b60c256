import { sum } from '../core/numbers';
import type { Odds } from './odds';

type Chances = Odds['chances'];

export const meanOf = (chances: Chances): number => sum(chances.map(({ total, chance }) => total * chance));

/** The chance of each total or a higher one. Added from the top, so that a small one stays exact. */
export function atLeast(chances: Chances): number[] {
  let above = 0;
  return chances
    .toReversed()
    .map(({ chance }) => {
      above += chance;
      return Math.min(1, above);
    })
    .reverse();
}
