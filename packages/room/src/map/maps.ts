import { mapSchema, type SceneMap } from '@volya/protocol';
import { clamp, type FloorPlan, type Label, refuse, type SampleMap } from '@volya/rules/core';
import { isOfShape } from '@volya/rules/map/grid';
import { dequal } from 'dequal/lite';
import { attemptInSteps, type Deciding, draftFor } from '../attempt';
import { allCharacters } from '../characters/figures';
import type { Context, Draft, Outcome } from '../draft';
import type { Handlers } from '../handlers';
import { type NewPicture, putPicture } from '../pictures/pictures';
import { requireGm } from '../rights';
import { requireScene, saveScene } from '../scenes/commands';
import { settle } from '../settle';
import { MAIN } from '../state/records';
import type { RoomState } from '../state/state';
import { asStep } from '../undo/taking';
import { layPlan } from './floor-plan';
import { clearScene, partsOf, requireGmsMap, tokenId } from './scene-parts';
import { solidIn } from './sight';
import { onGrid } from './tokens';

const CELL = 70;

/** A new picture is given the old one's width, so that fog and tokens stay over what they were over. */
function atWidthOf(old: SceneMap | undefined, map: SceneMap): SceneMap {
  const by = (old?.width ?? map.width) / map.width;
  const { size, x, y } = map.grid;
  const scaled = {
    ...(old?.sight && { sight: true }),
    ...(old?.dark && { dark: true }),
    ...map,
    width: by * map.width,
    height: by * map.height,
    grid: { ...map.grid, size: by * size, x: by * x, y: by * y },
  };
  return mapSchema.safeParse(scaled).data ?? refuse('mapDoesNotFit');
}

/** Each token goes to the nearest cell of the new grid, or if that is off the map, to the nearest that is on it. */
function changeMap(draft: Draft, sceneId: string, map: SceneMap): void {
  const was = draft.state.maps.get(sceneId);
  const { grid, width, height } = map;
  draft.put('maps', sceneId, map);

  if (dequal([{ ...was?.grid, lines: grid.lines }, was?.height], [grid, height])) return;
  const solid = solidIn(draft.state, sceneId);
  const inside = (value: number, max: number) =>
    clamp(value, Math.min(grid.size, max) / 2, max - Math.min(grid.size, max) / 2);
  draft.putAll(
    'tokens',
    partsOf(draft.state.tokens, sceneId).map(([id, token]) => {
      return [id, onGrid(map, solid, token, { x: inside(token.x, width), y: inside(token.y, height) })];
    }),
  );
}

/** Hangs a map on a scene, in place of any that it had, or on a new scene. */
function putMap(
  draft: Draft,
  { sceneId, title }: { sceneId?: string | undefined; title: Label },
  map: SceneMap,
): string {
  const id =
    sceneId === undefined
      ? saveScene(draft, undefined, { title, text: '', pictureId: null })
      : requireScene(draft, sceneId).id;
  const was = draft.state.maps.get(id);
  const next = atWidthOf(was, map);
  // The party has seen none of this picture.
  if (!dequal(was, next))
    for (const table of ['explored', 'doorsSeen'] as const) clearScene(draft, table, id);
  changeMap(draft, id, next);
  return id;
}

const blankMap = (columns: number, rows: number): SceneMap => ({
  width: columns * CELL,
  height: rows * CELL,
  grid: { kind: 'square', size: CELL, x: 0, y: 0, lines: true },
  picture: null,
  art: null,
});

/** Puts the sample's map on the table, with everyone in the room at their places. */
export function stageSampleMap(draft: Draft, { title, art, columns, rows, places, plan }: SampleMap): void {
  const sceneId = putMap(draft, { title }, mapSchema.parse({ ...blankMap(columns, rows), art }));
  layPlan(draft, sceneId, { columns, rows, ...plan });
  draft.put('stage', MAIN, { sceneId });
  for (const [index, { id: characterId }] of allCharacters(draft.state).entries()) {
    const [column, row] = places[index] ?? [index, 0];
    draft.put('tokens', tokenId(sceneId, characterId), {
      sceneId,
      characterId,
      x: (column + 0.5) * CELL,
      y: (row + 0.5) * CELL,
      size: 1,
    });
  }
}

interface UploadedMap {
  sceneId: string | undefined;
  title: Label;
  /** With none, the plan is laid over the map that the scene has. */
  picture:
    | (Pick<SceneMap, 'width' | 'height' | 'grid'> & {
        copies: readonly [whole: NewPicture, small: NewPicture];
      })
    | null;
  plan: FloorPlan | null;
}

function* upload(
  state: RoomState,
  { picture, plan, ...scene }: UploadedMap,
  context: Context,
): Generator<void, Outcome> {
  const draft = draftFor(state, context);
  let { sceneId = '' } = scene;
  if (picture) {
    const { copies, ...layout } = picture;
    for (const copy of copies) putPicture(draft, copy);
    sceneId = putMap(draft, scene, {
      ...layout,
      picture: { id: copies[0].id, smallId: copies[1].id },
      art: null,
    });
  } else {
    requireGm(draft);
    const map = state.maps.get(sceneId);
    if (!map || !plan) refuse('mapHasNoPicture');
    if (!isOfShape(map, plan.columns, plan.rows))
      refuse('wallsDoNotFit', { columns: plan.columns, rows: plan.rows });
    const size = map.width / plan.columns;
    const grid = { ...map.grid, kind: map.grid.kind === 'none' ? 'square' : map.grid.kind, size } as const;
    if (size !== map.grid.size || map.grid.kind === 'none')
      changeMap(
        draft,
        sceneId,
        mapSchema.safeParse({ ...map, grid: { ...grid, x: 0, y: 0 } }).data ?? refuse('mapDoesNotFit'),
      );
  }
  if (plan) layPlan(draft, sceneId, plan);
  const isPlay = yield* settle(draft, 'own');
  return asStep(draft, { type: 'map.upload' }, !isPlay);
}

/** Records a map's file, whose pictures the server has checked and stored. */
export const addMap = (state: RoomState, map: UploadedMap, context: Context): Deciding =>
  attemptInSteps(upload(state, map, context));

export const mapHandlers = {
  'map.blank': (draft, { columns, rows, ...scene }) => void putMap(draft, scene, blankMap(columns, rows)),

  'map.grid'(draft, { sceneId, grid }) {
    changeMap(draft, sceneId, { ...requireGmsMap(draft, sceneId), grid });
  },

  'map.sight'(draft, { sceneId, ...told }) {
    const { sight, dark: wasDark, ...map } = requireGmsMap(draft, sceneId);
    // Darkness means nothing without sight, so asking for it alone turns that on.
    const { dark = wasDark, on = told.dark || sight } = told;
    draft.put('maps', sceneId, { ...map, ...(on && { sight: on }), ...(dark && { dark }) });
  },

  'map.forget'(draft, { sceneId }) {
    requireGmsMap(draft, sceneId);
    clearScene(draft, 'explored', sceneId);
  },
} satisfies Partial<Handlers>;
