import { sum } from './numbers';

/** Fewer dice than this stray too far from the bell curve for a verdict. */
const ENOUGH_DICE = 8;
/** One run in twenty falls this many standard deviations above the mean, and one as far below. */
const RARE = 1.645;

interface Luck {
  dice: number;
  average: { actual: number; expected: number };
  successes: { actual: number; expected: number } | null;
  verdict: 'few' | 'low' | 'usual' | 'high';
}

/** Sets how often each face fell against a fair die. Where successes are what counts, the verdict goes by them. */
export function luckOf(counts: readonly number[], successFrom?: number): Luck {
  const [sides, dice] = [counts.length, sum(counts)];
  const average = {
    actual: sum(counts.map((count, index) => count * (index + 1))) / dice,
    expected: (sides + 1) / 2,
  };
  const chance = (sides + 1 - (successFrom ?? 1)) / sides;
  const successes = successFrom
    ? { actual: sum(counts.slice(successFrom - 1)), expected: dice * chance }
    : null;
  const deviations = successes
    ? (successes.actual - successes.expected) / Math.sqrt(dice * chance * (1 - chance))
    : (average.actual - average.expected) / Math.sqrt((sides ** 2 - 1) / 12 / dice);
  const verdict =
    dice < ENOUGH_DICE ? 'few' : deviations > RARE ? 'high' : deviations < -RARE ? 'low' : 'usual';
  return { dice, average, successes, verdict };
}
