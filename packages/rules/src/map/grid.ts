import { clamp } from '../core/numbers';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `hexRows` lie in rows with a corner up, and `hexColumns` in columns with a side up. */
export const GRID_KINDS = ['square', 'hexRows', 'hexColumns', 'none'] as const;

/** `x` and `y` are a cell's top left corner. `size` is from one centre to the next, and even with no grid it sizes the tokens. */
export interface Grid extends Point {
  kind: (typeof GRID_KINDS)[number];
  size: number;
}

/** How far apart rows of hexes are, in cells. */
const HEX_PITCH = Math.sqrt(3) / 2;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A picture this close to its grid's shape was cropped or resized a little, and is stretched to fit. */
const MAX_STRETCH = 0.1;

export const isOfShape = ({ width, height }: Size, columns: number, rows: number): boolean =>
  Math.abs(((width / columns) * rows) / height - 1) <= MAX_STRETCH;

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance(point, { x: a.x + share * dx, y: a.y + share * dy });
}

/** A map's shapes keep their points as one flat list. */
export const pointsOf = (flat: readonly number[]): Point[] =>
  Array.from({ length: flat.length >> 1 }, (_, index) => ({
    x: flat[2 * index] ?? 0,
    y: flat[2 * index + 1] ?? 0,
  }));

/** Hexes in columns are hexes in rows with the axes swapped. */
const turned = ({ kind }: Grid, { x, y }: Point): Point =>
  kind === 'hexColumns' ? { x: y, y: x } : { x, y };

/** The centre of a hex. Each row starts half a cell further on than the one above. */
function hexCentre(grid: Grid, along: number, row: number): Point {
  const { x, y } = turned(grid, { x: along + row / 2 + 0.5, y: row * HEX_PITCH + 0.5 / HEX_PITCH });
  return { x: grid.x + x * grid.size, y: grid.y + y * grid.size };
}

function hexAt(grid: Grid, point: Point): { along: number; row: number } {
  const { x, y } = turned(grid, { x: (point.x - grid.x) / grid.size, y: (point.y - grid.y) / grid.size });
  const above = Math.floor((y - 0.5 / HEX_PITCH) / HEX_PITCH);
  const nearestIn = (row: number) => ({ along: Math.round(x - row / 2 - 0.5), row });
  const away = ({ along, row }: { along: number; row: number }) =>
    distance(hexCentre(grid, along, row), point);
  return away(nearestIn(above)) <= away(nearestIn(above + 1)) ? nearestIn(above) : nearestIn(above + 1);
}

/** Where a token of this many cells across comes to rest: one of an even size sits on a crossing of squares. */
export function snap(grid: Grid, point: Point, cells = 1): Point {
  if (grid.kind === 'none') return point;
  if (grid.kind !== 'square') {
    const { along, row } = hexAt(grid, point);
    return hexCentre(grid, along, row);
  }
  const inset = cells % 2 === 0 ? 0 : 0.5;
  const along = (value: number, origin: number) =>
    origin + (Math.round((value - origin) / grid.size - inset) + inset) * grid.size;
  return { x: along(point.x, grid.x), y: along(point.y, grid.y) };
}

/** One cell on. Across rows of hexes it leans the same way each time, so that a step back returns. */
export function stepped(grid: Grid, from: Point, way: Point, cells = 1): Point {
  const lean = grid.kind.startsWith('hex') ? 0.1 : 0;
  const to = {
    x: from.x + (way.x + lean * way.y) * grid.size,
    y: from.y + (way.y + lean * way.x) * grid.size,
  };
  return snap(grid, to, cells);
}

/** In steps on a grid, a diagonal one counting as one, and otherwise as the crow flies. */
export function cellsBetween(grid: Grid, a: Point, b: Point): number {
  if (grid.kind === 'none') return Math.round((10 * distance(a, b)) / grid.size) / 10;
  if (grid.kind === 'square') {
    const [from, to] = [snap(grid, a), snap(grid, b)];
    return Math.round(Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) / grid.size);
  }
  const [from, to] = [hexAt(grid, a), hexAt(grid, b)];
  const [along, rows] = [to.along - from.along, to.row - from.row];
  return Math.max(Math.abs(along), Math.abs(rows), Math.abs(along + rows));
}

/** The grid's lines between two corners, each as a list of points. */
export function* gridLines(grid: Grid, from: Point, to: Point): Generator<Point[]> {
  const { kind, size } = grid;
  if (kind === 'square') {
    const first = (value: number, origin: number) => origin + Math.ceil((value - origin) / size) * size;
    for (let x = first(from.x, grid.x); x <= to.x; x += size)
      yield [
        { x, y: from.y },
        { x, y: to.y },
      ];
    for (let y = first(from.y, grid.y); y <= to.y; y += size)
      yield [
        { x: from.x, y },
        { x: to.x, y },
      ];
  } else if (kind !== 'none') {
    const radius = size / 2 / HEX_PITCH;
    // Three sides of each hex: its neighbours draw the rest.
    const corners = [
      [-0.5 * size, radius / 2],
      [-0.5 * size, -radius / 2],
      [0, -radius],
      [0.5 * size, -radius / 2],
    ].map(([x = 0, y = 0]) => turned(grid, { x, y }));
    const [start, end] = [hexAt(grid, from), hexAt(grid, to)];
    for (let row = start.row - 1; row <= end.row + 1; row++) {
      const last = end.along + (end.row - row) / 2 + 2;
      for (let along = Math.floor(start.along + (start.row - row) / 2) - 1; along <= last; along++) {
        const centre = hexCentre(grid, along, row);
        yield corners.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
      }
    }
  }
}
