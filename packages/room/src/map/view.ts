import type { Token } from '@volya/protocol';
import { isPlayers, isRetired } from '../characters/figures';
import { sees } from '../characters/view';
import { canRead } from '../journal/reading';
import { shownScene } from '../scenes/shown';
import type { Reading } from '../state/state';
import { attends, personalSection, project, type Rank, type Sections, section } from '../view/section';
import { asDrawn, piecesInSight } from './drawings-in-sight';
import { pixelsOf } from './picture';
import { READ_FOR_SIGHT, sightOf } from './sight';

export const seesScene = (state: Reading<'scenes' | 'stage'>, viewer: Rank, sceneId: string): boolean =>
  (viewer.role === 'gm' && attends(viewer, sceneId)) || shownScene(state)?.id === sceneId;

const READ_FOR_TOKENS = ['scenes', ...READ_FOR_SIGHT] as const;

/** An enemy's token is under fog when its centre is. */
export function seesToken(
  state: Reading<(typeof READ_FOR_TOKENS)[number]>,
  viewer: Rank,
  token: Token,
): boolean {
  const { sceneId, characterId } = token;
  if (
    !seesScene(state, viewer, sceneId) ||
    !sees(state, viewer, characterId) ||
    isRetired(state, characterId)
  )
    return false;
  return (
    viewer.role === 'gm' || isPlayers(state, characterId) || (sightOf(state)?.sees(token, token.size) ?? true)
  );
}

export const mapSections = {
  maps: section(['maps', 'scenes', 'stage', 'pictures'], (state, viewer) =>
    project(state.maps, (map, sceneId) => {
      if (viewer.role !== 'gm' && !seesScene(state, viewer, sceneId)) return null;
      const { width, height, grid, picture, art, sight, dark } = map;
      const pixels = pixelsOf(state, map);
      return {
        width,
        height,
        grid,
        picture,
        art,
        ...(pixels && { pixels }),
        ...(sight && { sight }),
        ...(sight && dark && { dark }),
      };
    }),
  ),

  tokens: section(READ_FOR_TOKENS, (state, viewer) =>
    project(state.tokens, (token) => {
      const { sceneId, characterId, x, y, size, light } = token;
      return seesToken(state, viewer, token)
        ? { sceneId, characterId, x, y, size, ...(light && { light }) }
        : null;
    }),
  ),

  pins: personalSection(['pins', 'handouts', 'recipients', 'scenes', ...READ_FOR_SIGHT], (state, viewer) =>
    project(state.pins, ({ sceneId, pageId, x, y, secret }) =>
      seesScene(state, viewer, sceneId) &&
      canRead(state, viewer, pageId) &&
      (viewer.role === 'gm' || (!secret && (sightOf(state)?.known.has({ x, y }) ?? true)))
        ? { sceneId, pageId, x, y, secret }
        : null,
    ),
  ),

  // With sight on, a stroke would point at something that the party has not found.
  fog: section(['fog', 'scenes', 'stage', 'maps'], (state, viewer) =>
    project(state.fog, ({ sceneId, order, hides, clears, points, radius }) =>
      seesScene(state, viewer, sceneId) && (viewer.role === 'gm' || !state.maps.get(sceneId)?.sight)
        ? { sceneId, order, hides, points, radius, ...(clears && { clears }) }
        : null,
    ),
  ),

  drawings: section(['drawings', ...READ_FOR_TOKENS], (state, viewer) => {
    const seen = [...state.drawings.values()]
      .filter(({ sceneId }) => seesScene(state, viewer, sceneId))
      .flatMap((drawing) => (viewer.role === 'gm' ? asDrawn(drawing) : piecesInSight(state, drawing)));
    return project(new Map(seen.map((piece) => [piece.id, piece])), (piece) => piece);
  }),
} satisfies Partial<Sections>;
