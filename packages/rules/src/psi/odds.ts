import { sum } from '../core/numbers';
import type { PsiHouse } from './house';
import type { Means } from './means';
import { DIE_SIDES, damageInRange } from './range';
import { damageThrough, hits, soakTerms, totalOf } from './terms';
import type { PsiFigure } from './types';

const FACES = Array.from({ length: DIE_SIDES }, (_, index) => index + 1);

/** The chance that a die and one bonus come to more than a die and another. */
export const chanceToOutroll = (bonus: number, against: number): number =>
  sum(FACES.map((mine) => FACES.filter((theirs) => bonus + mine > against + theirs).length)) / DIE_SIDES ** 2;

interface AttackOdds {
  hit: number;
  /** For means that do damage: the least and most that a hit deals, and the average over hits and misses. */
  damage?: { least: number; most: number; expected: number };
}

/** Exact, by counting every fall of the dice. */
export function attackOdds(means: Means, target: PsiFigure, surprised: boolean, house: PsiHouse): AttackOdds {
  const [bonus, resistance] = [totalOf(means.hit), totalOf(means.resistance(target))];
  const falls = FACES.flatMap((die) =>
    (surprised ? [0] : FACES).map((dodgeDie) => hits(bonus + die, resistance + dodgeDie, house)),
  );
  const hit = falls.filter(Boolean).length / falls.length;
  const { result } = means;
  if (result.type !== 'damage') return { hit };
  const soak = totalOf(soakTerms(target, means.piercing, house));
  const dealt = FACES.map((face) =>
    damageThrough(damageInRange(result.range, face) + totalOf(means.bonus), soak, house),
  );
  return {
    hit,
    damage: { least: Math.min(...dealt), most: Math.max(...dealt), expected: (hit * sum(dealt)) / DIE_SIDES },
  };
}
