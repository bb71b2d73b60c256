import { LIMITS, type SceneMap, type Token } from '@volya/protocol';
import { clamp, refuse } from '@volya/rules/core';
import { type Point, snap } from '@volya/rules/map/grid';
import { freePlaces } from '@volya/rules/map/places';
import { footing, isBlocked, type Plan } from '@volya/sight/barriers';
import { isHidden, isUnmet } from '../characters/figures';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm, requireInPlay, requireOwn } from '../rights';
import { partsOf, recordsOf, requireMap, tokenId } from './scene-parts';
import { sceneOf, solidIn } from './sight';
import { requireWays } from './walking';

function requireRoomForTokens(draft: Draft, sceneId: string): void {
  if (partsOf(draft.state.tokens, sceneId).length > LIMITS.tokensInScene)
    refuse('listFull', { list: 'tokensInScene', max: LIMITS.tokensInScene });
}

type Place = Pick<Token, 'x' | 'y' | 'size'>;

const NUDGES = [0, -0.5, 0.5].flatMap((x) => [0, -0.5, 0.5].map((y) => ({ x, y })));

/** A token at the nearest place of the grid on its own side of every wall. With none, it stays where it is. */
export function onGrid(
  { grid, width, height }: SceneMap,
  solid: Plan,
  token: Token,
  near: Point = token,
): Token {
  const inside = ({ x, y }: Point) => ({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
  const from = footing(solid, token);
  const places = NUDGES.map(({ x, y }) =>
    inside(snap(grid, { x: near.x + x * grid.size, y: near.y + y * grid.size }, token.size)),
  );
  return { ...token, ...(places.find((place) => !isBlocked(solid, from, place)) ?? inside(token)) };
}

/** Gives each of these a token if the scene has a map: at its saved place, which is in cells, or else near the party. */
export function placeTokens(
  draft: Draft,
  sceneId: string,
  ids: readonly string[],
  saved: readonly Place[] = [],
): void {
  const map = draft.state.maps.get(sceneId);
  if (!map) return;
  const { grid, width, height } = map;
  // A place that was left free for someone unseen would give them away.
  const isSeen = ids.some((id) => !isHidden(draft.state, id) || isUnmet(draft.state, id));
  const others = recordsOf(draft.state.tokens, sceneId).filter(
    ({ characterId }) => !isSeen || !isHidden(draft.state, characterId) || ids.includes(characterId),
  );
  const sideOf = (id: string) => draft.state.characters.get(id)?.side ?? 'enemy';
  const near = others.find(({ characterId }) => sideOf(characterId) === 'party');
  const centre = near ? { x: near.x + grid.size, y: near.y } : { x: width / 2, y: height / 2 };
  const solid = solidIn(draft.state, sceneId);
  const from = footing(solid, near ?? centre);
  const free = freePlaces(map, others, centre, ids.map(sideOf), (cell) => !isBlocked(solid, from, cell));
  const tokens = ids.map((characterId, index) => {
    const size = saved[index]?.size ?? 1;
    const at = saved[index]
      ? snap(grid, { x: grid.x + saved[index].x * grid.size, y: grid.y + saved[index].y * grid.size }, size)
      : undefined;
    const { x, y } =
      at && at.x >= 0 && at.y >= 0 && at.x <= width && at.y <= height ? at : (free[index] ?? centre);
    return [tokenId(sceneId, characterId), { sceneId, characterId, size, x, y }] as const;
  });
  draft.putAll(
    'tokens',
    tokens.filter(([id]) => !draft.state.tokens.has(id)),
  );
  requireRoomForTokens(draft, sceneId);
}

export const tokenHandlers = {
  /** Also puts a character on the map. */
  'token.move'(draft, { sceneId, moves, straight }) {
    const { width, height } = requireMap(draft, sceneId);
    // Of two moves of one token, the later counts.
    const moved = new Map(
      moves.map(({ characterId, x, y }) => {
        requireOwn(draft, characterId);
        requireInPlay(draft, characterId);
        const id = tokenId(sceneId, characterId);
        const token = draft.state.tokens.get(id) ?? { sceneId, characterId, size: 1 as const };
        return [id, { ...token, x: clamp(x, 0, width), y: clamp(y, 0, height) }];
      }),
    );
    if (!draft.byGm) draft.walked.push(...requireWays(draft, [...moved.values()], straight));
    draft.putAll('tokens', [...moved]);
    if (draft.state.tokens.size > draft.base.tokens.size) requireRoomForTokens(draft, sceneId);
  },

  'token.resize'(draft, { sceneId, characterIds, size }) {
    requireGm(draft);
    const map = requireMap(draft, sceneId);
    const solid = solidIn(draft.state, sceneId);
    const resized = characterIds.map((characterId) => {
      const id = tokenId(sceneId, characterId);
      const token = draft.state.tokens.get(id) ?? refuse('noSuchCharacter');
      return [id, onGrid(map, solid, { ...token, size })] as const;
    });
    draft.putAll('tokens', resized);
  },

  'token.remove'(draft, { sceneId, characterIds }) {
    // Or a player could step off the map, and on again beyond a wall.
    const { sight } = requireMap(draft, sceneId);
    const { walls, doors } = sceneOf(draft.state, sceneId);
    if (sight || walls.length + doors.length > 0) requireGm(draft);
    for (const characterId of characterIds) requireOwn(draft, characterId);
    draft.remove('tokens', ...characterIds.map((characterId) => tokenId(sceneId, characterId)));
  },
} satisfies Partial<Handlers>;
