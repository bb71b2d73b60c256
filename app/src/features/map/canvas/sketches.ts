import type { FogStroke, Sketch } from '@volya/protocol';
import { rectangle } from '@volya/rules/map/fog';
import { type Point, pointsOf } from '@volya/rules/map/grid';
import { COLOURS, fill, label, type Pen, stroke, trace } from './pen';

/** In cells. */
const TEXT_SIZE = 0.45;
const LINE_WIDTH = 0.07;
const ELLIPSE_POINTS = 64;

/** A sketch as one path, to draw and to rub out. */
export function outlineOf({ kind, points, text }: Sketch, cell: number): Point[] {
  const path = pointsOf(points);
  const [a = { x: 0, y: 0 }, b = a] = path;
  switch (kind) {
    case 'pen':
      return path;
    case 'rectangle':
      return [...pointsOf(rectangle(a, b)), a];
    case 'ellipse':
      return Array.from({ length: ELLIPSE_POINTS + 1 }, (_, step) => {
        const angle = (2 * Math.PI * step) / ELLIPSE_POINTS;
        return {
          x: (a.x + b.x + (b.x - a.x) * Math.cos(angle)) / 2,
          y: (a.y + b.y + (b.y - a.y) * Math.sin(angle)) / 2,
        };
      });
    case 'arrow': {
      const back = Math.atan2(a.y - b.y, a.x - b.x);
      const barb = (turn: number) => ({
        x: b.x + 0.4 * cell * Math.cos(back + turn),
        y: b.y + 0.4 * cell * Math.sin(back + turn),
      });
      return [a, b, barb(0.5), b, barb(-0.5)];
    }
    case 'text':
      return [-1, 1].map((side) => ({ x: a.x + (side * text.length * TEXT_SIZE * cell) / 3.6, y: a.y }));
  }
}

export function paintSketch(pen: Pen, sketch: Sketch, cell: number): void {
  const [at] = pointsOf(sketch.points);
  if (sketch.kind === 'text' && at) {
    label(pen, sketch.text, at, TEXT_SIZE * cell, COLOURS[sketch.ink]);
    return;
  }
  pen.beginPath();
  trace(pen, outlineOf(sketch, cell));
  stroke(pen, sketch.ink === 'black' ? '#fff6' : '#0006', 1.6 * LINE_WIDTH * cell);
  stroke(pen, COLOURS[sketch.ink], LINE_WIDTH * cell);
}

export function paintFogShape(pen: Pen, { points, radius }: FogStroke, colour: string): void {
  pen.beginPath();
  trace(pen, pointsOf(points));
  if (radius === null) fill(pen, colour);
  else stroke(pen, colour, 2 * radius);
}
