import { expect, test } from 'vitest';
import { dots } from '../index';
import { scripted } from '../testing/dice';
import { chainsOf, compareRolls, degreeOf } from './pool';

const roll = (size, faces, house = {}) => {
  const dice = scripted(...faces);
  const rolled = dots.rollPool(size, dice, house);
  expect(dice.left).toEqual([]);
  return rolled;
};

test.each([
  ['D10: 7 and above succeed', 5, [6, 7, 8, 9, 1], 3, false],
  ['D10: a ten adds a die', 2, [10, 2, 7], 2, false],
  ['D11: added dice chain', 1, [10, 10, 10, 3], 3, false],
  ['D14: a lone 1 is a critical failure', 1, [1], 0, true],
  ['D15: ones in a larger pool are nothing', 2, [1, 1], 0, false],
  ['D15: ones cancel no success', 3, [1, 1, 7], 1, false],
  ['D15: an added die never botches', 1, [10, 1], 1, false],
  ['D15: the chance die can botch', 0, [1], 0, true],
  ['D16: a 9 fails on the chance die', 0, [9], 0, false],
  ['D16: and on the dice it adds', 0, [10, 9], 1, false],
  ['D16: below zero is still one chance die', -4, [10, 10, 7], 2, false],
])('%s', (_rule, size, faces, successes, criticalFailure) => {
  expect(roll(size, faces)).toMatchObject({ successes, criticalFailure });
});

test('D11: the whole pool is drawn first, then each wave', () => {
  const { waves } = roll(3, [10, 2, 10, 4, 10, 8]);
  expect(waves).toEqual([[10, 2, 10], [4, 10], [8]]);
  expect(chainsOf(waves)).toEqual([[10, 4], [2], [10, 10, 8]]);
});

test('D11, house: a ten on an added die adds no more', () => {
  expect(roll(1, [10, 10], { addedDice: 'once' }).successes).toBe(2);
});

test('dice that only give tens still stop', () => {
  expect(dots.rollPool(1, () => 10).successes).toBe(100);
});

test.each([1.5, Number.NaN, Number.POSITIVE_INFINITY])('a pool of %s is an error', (size) => {
  expect(() => dots.rollPool(size, () => 5)).toThrow(RangeError);
  expect(() => dots.poolOdds(size)).toThrow(RangeError);
});

test.each([
  [[1], 'criticalFailure'],
  [[2, 3], 'failure'],
  [[7, 3], 'barely'],
  [[7, 8], 'well'],
  [[7, 8, 9], 'beyond'],
  [[7, 8, 9, 7], 'beyond'],
])('D17: %j is %s', (faces, degree) => {
  expect(degreeOf(roll(faces.length, faces))).toBe(degree);
});

test('D18, D19: successes decide a contest, a critical failure loses to anything, and two tie', () => {
  const [critical, none, one] = [roll(1, [1]), roll(1, [2]), roll(1, [7])];
  expect(compareRolls(one, none)).toBeGreaterThan(0);
  expect(compareRolls(critical, none)).toBeLessThan(0);
  expect(compareRolls(critical, critical)).toBe(0);
  expect(compareRolls(none, none)).toBe(0);
});
