import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dots } from '../index';
import { seeded } from '../testing/dice';
import { contestOdds, successChance } from './odds';
import { compareRolls } from './pool';

test("D20: the authors' table for 0 to 5 dots", () => {
  expect([0, 1, 2, 3, 4, 5].map((size) => Math.round(100 * successChance(size)))).toEqual([
    10, 40, 64, 78, 87, 92,
  ]);
});

test.each([
  [0, [0.9, 0.09, 0.009, 0.001]],
  [1, [0.6, 0.36, 0.036, 0.004]],
  [2, [0.36, 0.432, 0.1728, 0.0352]],
  [3, [0.216, 0.3888, 0.27216, 0.12304]],
  [5, [0.07776, 0.23328, 0.303264, 0.385696]],
  [7, [0.027994, 0.117573, 0.223389, 0.631044]],
])('the exact odds of %i dice', (size, odds) => {
  expect(dots.poolOdds(size).map((chance) => Number(chance.toFixed(6)))).toEqual(odds);
});

test('D11, house: one die that cannot chain never gives three successes', () => {
  expect(dots.poolOdds(1, { addedDice: 'once' })).toEqual(
    [0.6, 0.36, 0.04, 0].map((chance) => expect.closeTo(chance, 12)),
  );
});

const ROLLS = 10_000;
const size = fc.integer({ min: -1, max: 10 });
const house = fc.record({ addedDice: fc.constantFrom('chain', 'once') });

/** Within four and a half standard deviations. */
function expectFrequency(count, chance) {
  expect(Math.abs(count - ROLLS * chance)).toBeLessThanOrEqual(
    4.5 * Math.sqrt(ROLLS * chance * (1 - chance)) + 1,
  );
}

test('the exact odds match simulated rolls', () => {
  fc.assert(
    fc.property(size, house, fc.integer(), (dice, rules, seed) => {
      const { rollDie } = seeded(seed);
      const counts = [0, 0, 0, 0];
      for (let rolled = 0; rolled < ROLLS; rolled++)
        counts[Math.min(dots.rollPool(dice, rollDie, rules).successes, 3)]++;
      for (const [index, chance] of dots.poolOdds(dice, rules).entries())
        expectFrequency(counts[index], chance);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('the odds of a contest match simulated contests', () => {
  fc.assert(
    fc.property(size, size, house, fc.integer(), (mine, theirs, rules, seed) => {
      const { rollDie } = seeded(seed);
      const counts = { win: 0, tie: 0, lose: 0 };
      for (let rolled = 0; rolled < ROLLS; rolled++) {
        const lead = compareRolls(dots.rollPool(mine, rollDie, rules), dots.rollPool(theirs, rollDie, rules));
        counts[lead > 0 ? 'win' : lead < 0 ? 'lose' : 'tie']++;
      }
      for (const [result, chance] of Object.entries(contestOdds(mine, theirs, rules)))
        expectFrequency(counts[result], chance);
    }),
    { seed: 2, numRuns: 12, examples: [[1, 0, { addedDice: 'chain' }, 5]] },
  );
});
