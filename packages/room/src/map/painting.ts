import { type FogStroke, LIMITS } from '@volya/protocol';
import { clamp, refuse } from '@volya/rules/core';
import { rectangle } from '@volya/rules/map/sketch';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm } from '../rights';
import { piecesInSight } from './drawings-in-sight';
import { clearScene, fogOf, partsOf, requireGmsMap, requireMap } from './scene-parts';

/** Wider than any map, so that it also covers a larger picture that is put in this one's place. */
const EVERYWHERE = rectangle(
  { x: -LIMITS.pictureSide, y: -LIMITS.pictureSide },
  { x: 2 * LIMITS.pictureSide, y: 2 * LIMITS.pictureSide },
);

function addFog(draft: Draft, sceneId: string, stroke: FogStroke): void {
  const shapes = fogOf(draft.state, sceneId);
  if (shapes.length >= LIMITS.shapesInScene)
    refuse('listFull', { list: 'fogInScene', max: LIMITS.shapesInScene });
  draft.put('fog', draft.context.newId(), { ...stroke, sceneId, order: (shapes.at(-1)?.order ?? 0) + 1 });
}

export const dropAimedAreas = (draft: Draft): void =>
  draft.remove(
    'drawings',
    ...[...draft.state.drawings.values()].flatMap(({ id, aimed, authorId }) =>
      aimed && authorId === draft.memberId ? id : [],
    ),
  );

export const paintingHandlers = {
  'fog.paint'(draft, { sceneId, stroke }) {
    requireGmsMap(draft, sceneId);
    addFog(draft, sceneId, stroke);
  },

  'fog.reset'(draft, { sceneId, covered }) {
    requireGmsMap(draft, sceneId);
    clearScene(draft, 'fog', sceneId);
    if (covered) addFog(draft, sceneId, { hides: true, points: EVERYWHERE, radius: null });
    draft.requireChange();
  },

  'drawing.add'(draft, { sceneId, sketch, secret, aimed }) {
    (secret ? requireGmsMap : requireMap)(draft, sceneId);
    if (sketch.kind === 'text' && !sketch.text) refuse('nameNeeded');
    if (aimed) dropAimedAreas(draft);
    // Counted for each author, so that the GM's marks under fog use up nobody else's share.
    const own = partsOf(draft.state.drawings, sceneId).filter(
      ([, { authorId }]) => authorId === draft.memberId,
    );
    if (own.length >= LIMITS.drawingsEach)
      refuse('listFull', { list: 'ownDrawings', max: LIMITS.drawingsEach });
    const id = draft.context.newId();
    draft.put('drawings', id, {
      ...sketch,
      id,
      sceneId,
      authorId: draft.memberId,
      byGm: draft.byGm,
      ...(secret && { secret }),
      ...(aimed && { aimed }),
    });
  },

  'pin.add'(draft, { sceneId, pageId, x, y, secret }) {
    const { width, height } = requireGmsMap(draft, sceneId);
    if (!draft.state.handouts.has(pageId)) refuse('noSuchHandout');
    draft.put('pins', draft.context.newId(), {
      sceneId,
      pageId,
      secret,
      x: clamp(x, 0, width),
      y: clamp(y, 0, height),
    });
  },

  'pin.remove'(draft, { pinId }) {
    requireGm(draft);
    draft.remove('pins', pinId);
  },

  /** One that is already gone is passed over, since two erasers may cross. */
  'drawing.erase'(draft, { sceneId, drawingIds }) {
    requireMap(draft, sceneId);
    const found = [...new Set(drawingIds)]
      .flatMap((id) => draft.state.drawings.get(id) ?? [])
      .filter(
        (drawing) =>
          drawing.sceneId === sceneId && (draft.byGm || piecesInSight(draft.state, drawing).length > 0),
      );
    if (found.some(({ authorId }) => authorId !== draft.memberId)) requireGm(draft);
    draft.remove('drawings', ...found.map(({ id }) => id));
  },
} satisfies Partial<Handlers>;
