import { refuse } from '@volya/rules/core';
import type { Draft } from '../draft';
import { remembering } from '../remembering';
import { requireGm } from '../rights';
import { shownScene } from '../scenes/shown';
import type { Records } from '../state/records';
import type { Reading } from '../state/state';

const SCENE_PARTS = [
  'tokens',
  'fog',
  'drawings',
  'pins',
  'walls',
  'doors',
  'lights',
  'explored',
  'doorsSeen',
] as const;

export const tokenId = (sceneId: string, characterId: string): string => `${sceneId}_${characterId}`;

/** One scene's records in a table, with their ids. */
export const partsOf = <Part extends { sceneId: string }>(
  table: ReadonlyMap<string, Part>,
  sceneId: string,
): [string, Part][] => [...table].filter(([, part]) => part.sceneId === sceneId);

const listed = remembering((table: ReadonlyMap<string, { sceneId: string }>, sceneId: string) =>
  [...table.values()].filter((part) => part.sceneId === sceneId),
);

/** The same without their ids. Sight asks on every move, so the list is kept until the table changes. */
export const recordsOf = <Part extends { sceneId: string }>(
  table: ReadonlyMap<string, Part>,
  sceneId: string,
) => listed(table, sceneId) as unknown as readonly Part[];

const inOrder = remembering((shapes: readonly Records['fog'][]) =>
  shapes.toSorted((a, b) => a.order - b.order),
);

export const fogOf = ({ fog }: Reading<'fog'>, sceneId: string) => inOrder(recordsOf(fog, sceneId));

/** A map that the caller may touch. To a player, one that is not on the table does not exist. */
export function requireMap({ state, byGm }: Draft, sceneId: string): Records['maps'] {
  const map = (byGm || shownScene(state)?.id === sceneId) && state.maps.get(sceneId);
  return map || refuse('noSuchScene');
}

export function requireGmsMap(draft: Draft, sceneId: string): Records['maps'] {
  requireGm(draft);
  return requireMap(draft, sceneId);
}

export const clearScene = (draft: Draft, table: (typeof SCENE_PARTS)[number], sceneId: string): void =>
  draft.remove(table, ...partsOf<{ sceneId: string }>(draft.state[table], sceneId).map(([id]) => id));

export function removeMapOf(draft: Draft, sceneId: string): void {
  draft.remove('maps', sceneId);
  for (const table of SCENE_PARTS) clearScene(draft, table, sceneId);
}

/** Takes the characters who are gone off every map. */
export const removeStrayTokens = (draft: Draft): void =>
  draft.remove(
    'tokens',
    ...[...draft.state.tokens].flatMap(([id, { characterId }]) =>
      draft.state.characters.has(characterId) ? [] : id,
    ),
  );
