import { type Drawing, LIMITS } from '@volya/protocol';
import { pointsOf } from '@volya/rules/map/grid';
import { isArea, outlineOf } from '@volya/rules/map/sketch';
import { partsInside } from '@volya/sight/fog';
import type { Mask } from '@volya/sight/mask';
import { remembering } from '../remembering';
import { shownSceneId } from '../scenes/shown';
import type { Records } from '../state/records';
import type { Reading } from '../state/state';
import { recordsOf } from './scene-parts';
import { looking, type SightState, sightOf } from './sight';

type Stored = Records['drawings'];

export const asDrawn = remembering(
  ({ id, sceneId, authorId, kind, points, ink, text, secret }: Stored): Drawing => ({
    id,
    sceneId,
    authorId,
    kind,
    points,
    ink,
    text,
    ...(secret && { secret }),
  }),
);

/** The runs of letters that are in sight, each where it stood. */
function lettersInSight(drawing: Stored, cell: number, known: Mask): Partial<Drawing>[] | 'whole' {
  const [start = { x: 0, y: 0 }, end = start] = outlineOf(drawing, cell);
  const letters = [...drawing.text];
  const xOf = (place: number) => start.x + (place / letters.length) * (end.x - start.x);
  const seen = letters
    .map((_, place) => (known.has({ x: xOf(place + 0.5), y: start.y }) ? 'x' : ' '))
    .join('');
  if (!seen.includes(' ')) return 'whole';
  return [...seen.matchAll(/x+/g)].slice(0, LIMITS.piecesOfDrawing).flatMap(({ index, 0: { length } }) => {
    const text = letters
      .slice(index, index + length)
      .join('')
      .trim();
    return text ? { text, points: [xOf(index + length / 2), start.y] } : [];
  });
}

function linesInSight(drawing: Stored, cell: number, known: Mask): Partial<Drawing>[] | 'whole' {
  const [start] = pointsOf(drawing.points);
  if (isArea(drawing) && start && known.has(start)) return 'whole';
  const parts = partsInside(known, outlineOf(drawing, cell), LIMITS.piecesOfDrawing);
  return parts === 'whole'
    ? parts
    : parts.map((part) => ({ kind: 'pen', points: part.flatMap(({ x, y }) => [x, y]) }));
}

const clipped = remembering((drawing: Stored, cell: number, known: Mask): Drawing[] => {
  const pieces = (drawing.kind === 'text' ? lettersInSight : linesInSight)(drawing, cell, known);
  return pieces === 'whole'
    ? [asDrawn(drawing)]
    : pieces.map((piece, index) => ({ ...asDrawn(drawing), ...piece, id: `${drawing.id}_${index}` }));
});

/** What players get of a drawing on the shown scene. Whatever a GM has drawn on unknown ground is a note to themselves. */
export function piecesInSight(state: SightState, drawing: Stored): Drawing[] {
  if (drawing.secret) return [];
  const known = drawing.byGm && sightOf(state)?.known;
  return known
    ? clipped(drawing, state.maps.get(drawing.sceneId)?.grid.size ?? 0, known)
    : [asDrawn(drawing)];
}

/** Does ahead, in short steps, all the geometry that views of this state will ask for. A view does whatever is left undone. */
export function* prepareSight(state: SightState & Reading<'drawings'>): Generator<void> {
  if (!(yield* looking(state))) return;
  for (const drawing of recordsOf(state.drawings, shownSceneId(state)))
    if (drawing.byGm) yield void piecesInSight(state, drawing);
}
