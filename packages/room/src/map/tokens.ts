import { LIMITS } from '@volya/protocol';
import { clamp, refuse } from '@volya/rules/core';
import { snap } from '@volya/rules/map/grid';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm, requireOwn, requirePlayable } from '../rights';
import { partsOf, requireMap, tokenId } from './scene-parts';

/** An undo that takes a character away cannot take their token, which no action wrote. */
function requireRoomForTokens(draft: Draft, sceneId: string): void {
  for (const [id, { characterId }] of draft.state.tokens)
    if (!draft.state.characters.has(characterId)) draft.remove('tokens', id);
  if (partsOf(draft.state.tokens, sceneId).length > LIMITS.tokensInScene)
    refuse('listFull', { max: LIMITS.tokensInScene });
}

export const tokenHandlers = {
  /** Also puts a character on the map. */
  'token.move'(draft, { sceneId, moves }) {
    const { width, height } = requireMap(draft, sceneId);
    for (const { characterId, x, y } of moves) {
      requireOwn(draft, characterId);
      requirePlayable(draft, characterId);
      const id = tokenId(sceneId, characterId);
      const size = draft.state.tokens.get(id)?.size ?? 1;
      draft.put('tokens', id, { sceneId, characterId, size, x: clamp(x, 0, width), y: clamp(y, 0, height) });
    }
    if (draft.state.tokens.size > draft.base.tokens.size) requireRoomForTokens(draft, sceneId);
  },

  'token.resize'(draft, { sceneId, characterIds, size }) {
    requireGm(draft);
    const { grid, width, height } = requireMap(draft, sceneId);
    for (const id of characterIds.map((characterId) => tokenId(sceneId, characterId))) {
      const token = draft.state.tokens.get(id) ?? refuse('noSuchCharacter');
      const { x, y } = snap(grid, token, size);
      draft.put('tokens', id, { ...token, size, x: clamp(x, 0, width), y: clamp(y, 0, height) });
    }
  },

  'token.remove'(draft, { sceneId, characterIds }) {
    requireMap(draft, sceneId);
    for (const characterId of characterIds) {
      requireOwn(draft, characterId);
      draft.remove('tokens', tokenId(sceneId, characterId));
    }
  },
} satisfies Partial<Handlers>;
