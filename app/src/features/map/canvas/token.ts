import { CONDITIONS, healthOf, labelIn, splitName } from '@volya/rules/core';
import type { Point } from '@volya/rules/map/grid';
import type { Character } from '@/model/use-characters';
import { hueOf, initialsOf } from '@/ui/monogram';
import { COLOURS, circle, fill, label, type Pen, SANS, stroke } from './pen';

export interface TokenLook {
  character: Character;
  name: string;
  /** Its effects, in words. */
  marks: string[];
  portrait: CanvasImageSource | undefined;
  emblem: CanvasImageSource | undefined;
  /** How far across it is, in the map's pixels. */
  width: number;
  current: boolean;
  targeted: boolean;
  chosen: boolean;
  /** The players do not see it. */
  unseen: boolean;
}

/** Tokens are drawn in a box of this size, and scaled to fit. */
const BOX = 100;
const RADIUS = 42;
const ORIGIN = { x: 0, y: 0 };
const MAX_PIPS = 8;
const LETTER_PX = 6.6;
/** How far tokens on one spot are fanned out, as a share of their width. */
const FAN = 0.22;
/** The size on the screen from which a token has room for words. */
const WORDS_FROM_PX = 42;

/** Square for enemies and round for the rest, as everywhere else. */
function outline(pen: Pen, { side }: Character, radius: number): void {
  pen.beginPath();
  pen.roundRect(-radius, -radius, 2 * radius, 2 * radius, side === 'enemy' ? 0.5 * radius : radius);
}

function paintFace(pen: Pen, { character, name, portrait, emblem, unseen }: TokenLook): void {
  const isOut = character.condition === 'out';
  outline(pen, character, RADIUS);
  stroke(pen, '#0007', 12);
  fill(
    pen,
    `oklch(45% ${isOut ? 0 : 0.1} ${character.emblem?.hue ?? hueOf(labelIn(character.name, 'en'), character.side === 'enemy')})`,
  );
  const [initial, number] = initialsOf(name);
  if (portrait) {
    pen.save();
    pen.clip();
    pen.drawImage(portrait, -RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
    pen.restore();
    if (isOut) fill(pen, '#333b');
    if (number) label(pen, number, { x: -26, y: -26 }, 26);
  } else if (emblem) {
    pen.drawImage(emblem, -31, -33, 62, 62);
    if (number) label(pen, number, { x: -30, y: -30 }, 28);
  } else {
    Object.assign(pen, {
      font: `600 ${number ? 34 : 42}px ${SANS}`,
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: COLOURS.white,
    });
    pen.fillText(initial + number, 0, -2, 70);
  }
  stroke(pen, COLOURS.white, 4, unseen ? [10, 8] : []);
  if (!isOut) return;
  pen.beginPath();
  for (const side of [-26, 26]) {
    pen.moveTo(side, -26);
    pen.lineTo(-side, 26);
  }
  stroke(pen, COLOURS.red, 9);
}

/** Exact where the viewer may know it, and otherwise in the three steps of the words for it. */
function paintHealth(pen: Pen, { gauges, condition }: Character): void {
  if (condition === 'out' || (!gauges && condition === 'unhurt')) return;
  const { value, max } = gauges ? healthOf(gauges) : { value: 3 - CONDITIONS.indexOf(condition), max: 3 };
  const [left, top, width, height] = [-36, 30, 72, 11];
  pen.beginPath();
  pen.roundRect(left - 3, top - 3, width + 6, height + 6, 6);
  fill(pen, COLOURS.black);
  pen.fillStyle = gauges ? COLOURS.red : '#d9a79f';
  pen.fillRect(left, top, (width * value) / max, height);
  pen.fillStyle = COLOURS.black;
  for (let pip = 1; gauges && max <= MAX_PIPS && pip < max; pip++)
    pen.fillRect(left + (width * pip) / max - 1.5, top, 3, height);
}

function paintRings(pen: Pen, { character, current, targeted, chosen }: TokenLook): void {
  if (!current && !targeted && !chosen) return;
  outline(pen, character, RADIUS + 8);
  // So that a ring shows on a map of its own colour.
  stroke(pen, COLOURS.black, 15);
  if (current) stroke(pen, COLOURS.amber, 9);
  if (targeted) stroke(pen, COLOURS.red, 9, [22, 10]);
  if (chosen && !targeted) stroke(pen, COLOURS.blue, current ? 4 : 7);
  if (!current) return;
  pen.fill(new Path2D('M-14-76h28l-14 18z'));
}

function paintToken(pen: Pen, look: TokenLook, at: Point): void {
  const { character, marks, width, unseen } = look;
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(width / BOX, width / BOX);
  pen.globalAlpha = unseen ? 0.65 : 1;
  pen.fillStyle = COLOURS.amber;
  paintRings(pen, look);
  paintFace(pen, look);
  paintHealth(pen, character);
  if (marks.length > 0) {
    pen.translate(34, -34);
    circle(pen, ORIGIN, 15);
    fill(pen, character.marks.some(({ harmful }) => harmful) ? COLOURS.red : COLOURS.amber);
    label(pen, String(marks.length), ORIGIN, 20);
  }
  pen.restore();
}

function paintWords(pen: Pen, { name, marks, width }: TokenLook, { x, y }: Point, zoom: number): void {
  if (width * zoom < WORDS_FROM_PX) return;
  for (const [line, text] of [name, ...marks.slice(0, 2)].entries()) {
    // No wider than the token, or neighbours' names would run together. A number is all that tells some apart.
    const [letters, number] = [Math.floor((width * zoom) / LETTER_PX), splitName(text)[1]];
    const cut = text.length > letters ? `${text.slice(0, letters - 1 - number.length)}…${number}` : text;
    label(
      pen,
      cut,
      { x, y: y + 0.48 * width + (5 + 12 * line) / zoom },
      (line === 0 ? 11 : 10) / zoom,
      line === 0 ? COLOURS.white : COLOURS.amber,
    );
  }
}

/** Words go on last, so that no token covers them, and are left out where they would cover the token below. */
export function paintTokens(pen: Pen, tokens: readonly { look: TokenLook; at: Point }[], zoom: number): void {
  const spotOf = ({ x, y }: Point) => `${Math.round(x)},${Math.round(y)}`;
  const top = new Map(tokens.map((token) => [spotOf(token.at), token]));
  const under = new Map<string, number>();
  for (const { look, at } of tokens) {
    const depth = top.get(spotOf(at))?.look === look ? 0 : (under.get(spotOf(at)) ?? 0) + 1;
    under.set(spotOf(at), depth);
    const aside = depth > 0 ? FAN * look.width : 0;
    paintToken(pen, look, {
      x: at.x + (depth % 2 ? -aside : aside),
      y: at.y + (depth % 4 === 1 || depth % 4 === 2 ? -aside : aside),
    });
  }
  for (const { look, at } of top.values())
    if (!top.has(spotOf({ x: at.x, y: at.y + look.width }))) paintWords(pen, look, at, zoom);
}
