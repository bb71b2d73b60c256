import { expect, test } from 'vitest';
import { psi } from '../index';

const faces = (min, max) => [1, 2, 3, 4, 5, 6].map((face) => psi.damageInRange({ min, max }, face));

test("P16: a 4 on the pistol's 12–17 is 15", () => {
  expect(faces(12, 17)).toEqual([12, 13, 14, 15, 16, 17]);
});

test.each([
  [20, 30, [20, 22, 24, 26, 28, 30]],
  [11, 14, [11, 12, 12, 13, 13, 14]],
  [14, 21, [14, 15, 17, 18, 20, 21]],
  [5, 5, [5, 5, 5, 5, 5, 5]],
])('P17: %i–%i is spread over the six faces', (min, max, damage) => {
  expect(faces(min, max)).toEqual(damage);
});
