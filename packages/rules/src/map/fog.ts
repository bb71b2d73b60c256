import { clamp } from '../core/dice';
import { distance, type Point, pointsOf } from './grid';

/** A polygon, or with a radius, the stroke of a round brush along the points. */
export interface FogShape {
  hides: boolean;
  points: readonly number[];
  radius: number | null;
  /** Later shapes lie over earlier ones. */
  order: number;
}

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}

export const isNearPath = (point: Point, path: readonly Point[], reach: number): boolean =>
  path.some((a, index) => distanceToSegment(point, a, path[index + 1] ?? a) <= reach);

/** By the non-zero rule, as a canvas fills it. */
function isInPolygon({ x, y }: Point, corners: readonly Point[]): boolean {
  let winding = 0;
  for (const [index, a] of corners.entries()) {
    const b = corners[(index + 1) % corners.length] ?? a;
    const side = (b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y);
    if (a.y <= y && b.y > y && side > 0) winding++;
    else if (a.y > y && b.y <= y && side < 0) winding--;
  }
  return winding !== 0;
}

const hitTests = new WeakMap<FogShape, (point: Point) => boolean>();

function buildHitTest(shape: FogShape): (point: Point) => boolean {
  const { radius } = shape;
  const path = pointsOf(shape.points);
  const [xs, ys, reach] = [path.map(({ x }) => x), path.map(({ y }) => y), radius ?? 0];
  const [left, right, top, bottom] = [
    Math.min(...xs) - reach,
    Math.max(...xs) + reach,
    Math.min(...ys) - reach,
    Math.max(...ys) + reach,
  ];
  const test = (point: Point) =>
    point.x >= left &&
    point.x <= right &&
    point.y >= top &&
    point.y <= bottom &&
    (radius === null ? isInPolygon(point, path) : isNearPath(point, path, radius));
  hitTests.set(shape, test);
  return test;
}

export const inOrder = <Shape extends FogShape>(shapes: readonly Shape[]): Shape[] =>
  shapes.toSorted((a, b) => a.order - b.order);

/** `shapes` are in order. */
export const isFogged = (shapes: readonly FogShape[], point: Point): boolean =>
  shapes.findLast((shape) => (hitTests.get(shape) ?? buildHitTest(shape))(point))?.hides ?? false;

export const rectangle = (a: Point, b: Point): number[] => [a.x, a.y, b.x, a.y, b.x, b.y, a.x, b.y];
