import { type FogStroke, LIMITS } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { rectangle } from '@volya/rules/map/sketch';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { clearScene, fogOf, requireGmsMap } from './scene-parts';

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

export const fogHandlers = {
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
} satisfies Partial<Handlers>;
