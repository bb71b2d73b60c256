import type { Token } from '@volya/protocol';
import { atOnce, Recent } from '@volya/sight/recent';
import { type Scene, type Sight, Survey } from '@volya/sight/survey';
import { isHidden, isPlayers, isRetired } from '../characters/figures';
import { remembering } from '../remembering';
import { shownSceneId } from '../scenes/shown';
import { type Reading, roomRecord } from '../state/state';
import { fogOf, recordsOf, tokenId } from './scene-parts';

export const READ_FOR_SIGHT = [
  'room',
  'stage',
  'maps',
  'fog',
  'walls',
  'doors',
  'lights',
  'explored',
  'tokens',
  'characters',
  'ownership',
  'visibility',
] as const;
export type SightState = Reading<(typeof READ_FOR_SIGHT)[number]>;

/** Under the room's own record, which seldom changes and which no step of undo keeps alive. */
const keptFor = remembering((_room: object) => ({ survey: new Survey(), sights: new Recent<Sight>() }));

export const surveyOf = (state: Reading<'room'>): Survey => keptFor(roomRecord(state)).survey;

export const shownMap = (state: Reading<'stage' | 'maps'>) => {
  const sceneId = shownSceneId(state);
  const map = state.maps.get(sceneId);
  return map && { sceneId, map };
};

export const tokenOnStage = (state: Reading<'stage' | 'tokens'>, characterId: string): Token | undefined =>
  state.tokens.get(tokenId(shownSceneId(state), characterId));

/** Whether any of the shown map is kept from the players. */
export function isVeiled(state: Reading<'stage' | 'maps' | 'fog'>): boolean {
  const shown = shownMap(state);
  return shown !== undefined && (shown.map.sight ?? fogOf(state, shown.sceneId).length > 0);
}

/** A scene's map as the geometry takes it. The players' characters see, and anyone's torch shines unless the GM has hidden them. */
export function sceneOf(state: SightState, sceneId: string): Scene {
  const { width = 1, height = 1, grid, sight = false, dark = false } = state.maps.get(sceneId) ?? {};
  const tokens = recordsOf(state.tokens, sceneId).filter(({ characterId }) => !isRetired(state, characterId));
  const shines = (id: string) => !isHidden(state, id) || state.visibility.get(id)?.unmet;
  return {
    width,
    height,
    cell: grid?.size ?? 1,
    sight,
    dark,
    walls: recordsOf(state.walls, sceneId),
    doors: recordsOf(state.doors, sceneId),
    lights: recordsOf(state.lights, sceneId),
    fog: fogOf(state, sceneId),
    eyes: tokens.filter(({ characterId }) => isPlayers(state, characterId)),
    torches: tokens.flatMap(({ characterId, x, y, light }) =>
      light && shines(characterId) ? { x, y, radius: light } : [],
    ),
    explored: recordsOf(state.explored, sceneId),
  };
}

const sourcesOf = (state: SightState) => READ_FOR_SIGHT.map((table) => state[table]);

/** What the party sees and knows of the shown map, worked out in short steps. Null if that is all of it, or there is none. */
export function* looking(state: SightState): Generator<void, Sight | null> {
  if (!isVeiled(state)) return null;
  const { survey, sights } = keptFor(roomRecord(state));
  return yield* sights.inSteps(sourcesOf(state), () =>
    survey.look(sceneOf(state, shownMap(state)?.sceneId ?? '')),
  );
}

export const sightOf = (state: SightState): Sight | null => atOnce(looking(state));

/** All that stands in a walker's way. */
export const solidIn = (state: SightState, sceneId: string) =>
  surveyOf(state).plansOf(sceneOf(state, sceneId)).solid;
