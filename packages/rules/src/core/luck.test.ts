import { expect, test } from 'vitest';
import { seeded } from '../testing/dice';
import { luckOf } from './luck';

test('successes and the average are set against a fair die', () => {
  expect(luckOf([0, 0, 0, 0, 0, 2, 8, 0, 0, 0], 7)).toEqual({
    dice: 10,
    average: { actual: 6.8, expected: 5.5 },
    successes: { actual: 8, expected: 4 },
    verdict: 'high',
  });
  expect([luckOf([9, 0, 0, 0, 0, 1]).verdict, luckOf([0, 0, 0, 0, 0, 3]).verdict]).toEqual(['low', 'few']);
});

test('a fair die is called lucky about one run in twenty', () => {
  const { rollDie } = seeded(1);
  const verdicts = Array.from({ length: 2000 }, () => {
    const counts = Array(6).fill(0);
    for (let die = 0; die < 40; die++) counts[rollDie(6) - 1]++;
    return luckOf(counts).verdict;
  });
  expect(verdicts.filter((verdict) => verdict === 'high').length / 2000).toBeCloseTo(0.05, 1.5);
});
