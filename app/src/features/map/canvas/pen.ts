import type { Point } from '@volya/rules/map/grid';

export type Pen = CanvasRenderingContext2D;

/** These lie on a picture, not on the page, and so are the same in either theme. */
export const COLOURS = {
  amber: '#f5b954',
  red: '#f0574b',
  blue: '#6cb4f5',
  white: '#fffaf0',
  black: '#17110c',
};
export const SANS = '"Inter Variable", system-ui, sans-serif';

export function trace(pen: Pen, path: readonly Point[]): void {
  for (const [index, { x, y }] of path.entries()) {
    if (index === 0) pen.moveTo(x, y);
    // Also for the first, so that a path of one point leaves a dot.
    pen.lineTo(x, y);
  }
}

export function stroke(pen: Pen, colour: string, width: number, dash: number[] = []): void {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: dash.length > 0 ? 'butt' : 'round',
    lineJoin: 'round',
  });
  pen.setLineDash(dash);
  pen.stroke();
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Centred, with an outline that keeps it readable on any picture. */
export function label(pen: Pen, text: string, { x, y }: Point, size: number, colour = COLOURS.white): void {
  Object.assign(pen, {
    font: `600 ${size}px ${SANS}`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: size / 4,
  });
  pen.setLineDash([]);
  pen.strokeStyle = colour === COLOURS.black ? COLOURS.white : COLOURS.black;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
