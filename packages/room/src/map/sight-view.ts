import { Chunked } from '@volya/sight/chunks';
import { Mask } from '@volya/sight/mask';
import { atOnce } from '@volya/sight/recent';
import { remembering } from '../remembering';
import type { Reading } from '../state/state';
import { project, type Sections, section } from '../view/section';
import { knowsDoor } from './exploring';
import { recordsOf } from './scene-parts';
import { READ_FOR_SIGHT, type SightState, sceneOf, shownMap, sightOf, surveyOf } from './sight';
import { seesScene } from './view';

type Layer = 'known' | 'seen' | 'walls';

/** Each layer as it was last written out, so that a move pays only for the chunks that it changed. */
const writtenFor = remembering((_survey: object) => new Map<Layer, Chunked>());

/** A blank grid has no art to show its walls. They go as dots, in which a secret door has no ends to be told by. */
function wallsKnown(
  state: SightState & Reading<'doorsSeen'>,
  sceneId: string,
  known: Mask | undefined,
): Mask | undefined {
  const scene = sceneOf(state, sceneId);
  const doors = recordsOf(state.doors, sceneId).filter(({ id }) => !state.doorsSeen.has(id));
  if (scene.walls.length + doors.length === 0) return undefined;
  const drawn = atOnce(surveyOf(state).bandOf({ ...scene, doors }, 'drawn'));
  return known ? drawn.copy().keep(known) : drawn;
}

export const sightSections = {
  walls: section(['walls', 'scenes', 'stage'], (state, viewer) =>
    project(viewer.role === 'gm' ? state.walls : new Map<string, never>(), ({ sceneId, points, window }) =>
      seesScene(state, viewer, sceneId) ? { sceneId, points, ...(window && { window }) } : null,
    ),
  ),

  lights: section(['lights', 'scenes', 'stage'], (state, viewer) =>
    project(state.lights, ({ sceneId, x, y, radius }) =>
      viewer.role === 'gm' && seesScene(state, viewer, sceneId) ? { sceneId, x, y, radius } : null,
    ),
  ),

  doors: section(['doorsSeen', 'scenes', ...READ_FOR_SIGHT], (state, viewer) => {
    if (viewer.role === 'gm')
      return project(state.doors, ({ id, sceneId, points, open, locked, secret }) =>
        seesScene(state, viewer, sceneId)
          ? { id, sceneId, points, open, ...(locked && { locked }), ...(secret && { secret }) }
          : null,
      );
    return project(state.doorsSeen, ({ id, sceneId, points, open }) =>
      seesScene(state, viewer, sceneId) && knowsDoor(sightOf(state), { points })
        ? { id, sceneId, points, open }
        : null,
    );
  }),

  sight: section(['doorsSeen', ...READ_FOR_SIGHT], (state) => {
    const [shown, sight] = [shownMap(state), sightOf(state)];
    if (!shown) return {};
    const { sceneId, map } = shown;
    const masks: [Layer, Mask | undefined][] = [
      ['known', sight?.known],
      ['seen', map.sight && sight?.seen],
      ['walls', map.picture || map.art ? undefined : wallsKnown(state, sceneId, sight?.known)],
    ];
    const written = writtenFor(surveyOf(state));
    const records = masks.flatMap(([layer, mask]) => {
      if (!mask) return [];
      const last = written.get(layer);
      const fits = last?.mask.width === mask.width && last.mask.height === mask.height;
      const chunked = (fits ? last : new Chunked(new Mask(mask))).withMask(mask);
      written.set(layer, chunked);
      return [...chunked.chunks]
        .sort(([a], [b]) => a - b)
        .map(([chunk, dots]) => [`${layer}_${chunk}`, { layer, chunk, dots }] as const);
    });
    return project(new Map(records), (record) => record);
  }),
} satisfies Partial<Sections>;
