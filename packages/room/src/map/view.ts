import type { Token } from '@volya/protocol';
import { isFogged } from '@volya/rules/map/fog';
import { pointsOf } from '@volya/rules/map/grid';
import { isRetired } from '../characters/figures';
import { sees } from '../characters/view';
import { shownScene } from '../scenes/view';
import type { Records } from '../state/records';
import type { Reading } from '../state/state';
import { project, type Rank, type Sections, section } from '../view/section';
import { fogOf } from './scene-parts';

export const seesScene = (state: Reading<'scenes' | 'stage'>, { role }: Rank, sceneId: string): boolean =>
  role === 'gm' || shownScene(state)?.id === sceneId;

const READ_FOR_TOKENS = ['scenes', 'stage', 'fog', 'characters', 'visibility', 'ownership'] as const;

/** An enemy's token is under fog when its centre is. */
export function seesToken(
  state: Reading<(typeof READ_FOR_TOKENS)[number]>,
  viewer: Rank,
  token: Omit<Token, 'size'>,
): boolean {
  const { sceneId, characterId } = token;
  if (
    !seesScene(state, viewer, sceneId) ||
    !sees(state, viewer, characterId) ||
    isRetired(state, characterId)
  )
    return false;
  return (
    viewer.role === 'gm' ||
    state.characters.get(characterId)?.side === 'party' ||
    !isFogged(fogOf(state, sceneId), token)
  );
}

/** What the GM has marked wholly under fog is a note to themselves. */
export const seesDrawing = (
  state: Reading<'scenes' | 'stage' | 'fog'>,
  viewer: Rank,
  { sceneId, byGm, points }: Records['drawings'],
): boolean =>
  seesScene(state, viewer, sceneId) &&
  (viewer.role === 'gm' ||
    !byGm ||
    !pointsOf(points).every((point) => isFogged(fogOf(state, sceneId), point)));

export const mapSections = {
  maps: section(['maps', 'scenes', 'stage'], (state, viewer) =>
    project(state.maps, ({ width, height, grid, picture, art }, sceneId) =>
      seesScene(state, viewer, sceneId) ? { width, height, grid, picture, art } : null,
    ),
  ),

  tokens: section(['tokens', ...READ_FOR_TOKENS], (state, viewer) =>
    project(state.tokens, (token) => {
      const { sceneId, characterId, x, y, size } = token;
      return seesToken(state, viewer, token) ? { sceneId, characterId, x, y, size } : null;
    }),
  ),

  fog: section(['fog', 'scenes', 'stage'], (state, viewer) =>
    project(state.fog, ({ sceneId, order, hides, points, radius }) =>
      seesScene(state, viewer, sceneId) ? { sceneId, order, hides, points, radius } : null,
    ),
  ),

  drawings: section(['drawings', 'fog', 'scenes', 'stage'], (state, viewer) =>
    project(state.drawings, (drawing) => {
      const { id, sceneId, authorId, kind, points, ink, text } = drawing;
      return seesDrawing(state, viewer, drawing) ? { id, sceneId, authorId, kind, points, ink, text } : null;
    }),
  ),
} satisfies Partial<Sections>;
