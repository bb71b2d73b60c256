import { clamp, refuse } from '@volya/rules/core';
import type { Handlers } from '../handlers';
import { requireGm } from '../rights';
import { requireGmsMap } from './scene-parts';

export const pinHandlers = {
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
} satisfies Partial<Handlers>;
