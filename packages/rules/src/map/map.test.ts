import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFogged, rectangle } from './fog';
import { cellsBetween, distance, snap, stepped } from './grid';

const grid = (kind) => ({ kind, size: 70, x: 10, y: -5 });

test('a token snaps to a square’s centre, a large one to a crossing, and with no grid to nothing', () => {
  const point = { x: 100, y: 100 };
  expect([
    snap(grid('square'), point),
    snap(grid('square'), { x: 100, y: 80 }, 2),
    snap(grid('none'), point),
  ]).toEqual([{ x: 115, y: 100 }, { x: 80, y: 65 }, point]);
});

test.each(['square', 'hexRows', 'hexColumns'])(
  'on %s, a snap is near, a step is one cell, and a step back returns',
  (kind) => {
    const coordinate = fc.integer({ min: -2000, max: 2000 });
    const ways = fc.constantFrom({ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 });
    fc.assert(
      fc.property(coordinate, coordinate, ways, (x, y, way) => {
        const from = snap(grid(kind), { x, y });
        const to = stepped(grid(kind), from, way);
        expect(distance(from, { x, y })).toBeLessThanOrEqual(
          70 / Math.sqrt(kind === 'square' ? 2 : 3) + 1e-6,
        );
        expect(distance(from, to)).toBeCloseTo(70);
        expect(cellsBetween(grid(kind), from, to)).toBe(1);
        expect(distance(stepped(grid(kind), to, { x: -way.x, y: -way.y }), from)).toBeCloseTo(0);
      }),
      { seed: 1 },
    );
  },
);

test('the latest shape over a point says whether it is under fog', () => {
  const shapes = [
    { hides: true, radius: null, points: rectangle({ x: 100, y: 100 }, { x: 0, y: 0 }) },
    { hides: false, radius: 10, points: [0, 50, 60, 50] },
    { hides: true, radius: null, points: [0, 40, 30, 50, 0, 60] },
  ];
  const at = (x, y) => isFogged(shapes, { x, y });
  expect([at(50, 20), at(50, 55), at(69, 50), at(69, 59), at(10, 50), at(150, 50)]).toEqual([
    true,
    false,
    false,
    true,
    true,
    false,
  ]);
});
