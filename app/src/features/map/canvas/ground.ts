import type { FogStroke, SceneMap } from '@volya/protocol';
import { gridLines } from '@volya/rules/map/grid';
import type { Sight } from './painted';
import { type Pen, stroke, trace } from './pen';
import { paintFogShape } from './sketches';

const PAPER = '#d9c9a5';
const FOG = '#120e0b';
/** Below this a grid is only a grey haze. */
const LINES_FROM_PX = 9;

function keepTo(pen: Pen, { width, height }: SceneMap): void {
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
}

export function paintGround(
  pen: Pen,
  map: SceneMap,
  picture: CanvasImageSource | undefined,
  { from, to, zoom }: Sight,
): void {
  const { width, height, grid } = map;
  keepTo(pen, map);
  pen.fillStyle = map.picture || map.art ? '#4a4038' : PAPER;
  if (picture) pen.drawImage(picture, 0, 0, width, height);
  else pen.fillRect(0, 0, width, height);
  if (!grid.lines || grid.size * zoom < LINES_FROM_PX) return;
  pen.beginPath();
  const corners = [
    { x: Math.max(from.x, 0), y: Math.max(from.y, 0) },
    { x: Math.min(to.x, width), y: Math.min(to.y, height) },
  ] as const;
  for (const line of gridLines(grid, ...corners)) trace(pen, line);
  stroke(pen, '#0005', 1 / zoom);
}

/** On a layer of its own, since a shape that reveals cuts through all that is under it. */
export function paintFog(pen: Pen, map: SceneMap, shapes: readonly FogStroke[], { zoom }: Sight): void {
  // A little wider than the map, or its rim would show through.
  pen.beginPath();
  pen.rect(-1 / zoom, -1 / zoom, map.width + 2 / zoom, map.height + 2 / zoom);
  pen.clip();
  for (const shape of shapes) {
    pen.globalCompositeOperation = shape.hides ? 'source-over' : 'destination-out';
    paintFogShape(pen, shape, FOG);
  }
}
