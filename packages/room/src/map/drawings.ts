import { LIMITS } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm } from '../rights';
import { piecesInSight } from './drawings-in-sight';
import { partsOf, requireGmsMap, requireMap } from './scene-parts';

export const dropAimedAreas = (draft: Draft): void =>
  draft.remove(
    'drawings',
    ...[...draft.state.drawings.values()].flatMap(({ id, aimed, authorId }) =>
      aimed && authorId === draft.memberId ? id : [],
    ),
  );

export const drawingHandlers = {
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
