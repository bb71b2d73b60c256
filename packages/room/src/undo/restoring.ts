import { LIMITS, type Page, STASH, type Viewer } from '@volya/protocol';
import { combatantIds, refuse } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { ownerOf } from '../characters/figures';
import type { Draft } from '../draft';
import { canWrite, leftToGm, pageFor, versionFor, withLinksFor } from '../journal/reading';
import { rewoven } from '../journal/reweave';
import { fogOf, partsOf } from '../map/scene-parts';
import { takeBackPicture } from '../pictures/pictures';
import { remembering } from '../remembering';
import { shownScene, shownSceneId } from '../scenes/shown';
import { CHARACTER_PARTS, MAIN, type RecordEvent, type Records, type TableName } from '../state/records';
import type { RoomState } from '../state/state';
import { type Change, keyOf, type Step, wayBack, wayBackIn } from './step';

type Place = Pick<Change, 'table' | 'id'>;

/** The game's own figures, and things and coins, which go back all together or not at all. */
export const ALL_OR_NOTHING: TableName[] = [
  'definition',
  'holdings',
  'conditions',
  'sheets',
  'vitals',
  'unseen',
  'anchors',
  'fight',
  'prompts',
];
/** These go with their character, and come back with it on a redo. */
const TRIFLES: TableName[] = ['tokens', 'habits', 'characterRolls', 'whereabouts', 'sighted'];
/** These are only outcomes of sight, and go with their map. */
export const MEMORIES: TableName[] = ['explored', 'doorsSeen'];

const characters = (...ids: string[]): Place[] => ids.map((id) => ({ table: 'characters', id }));
const itsCharacter = (_record: object, id: string) => characters(id);
const itsMap = ({ sceneId }: { sceneId: string }): Place[] => [{ table: 'maps', id: sceneId }];

/** What each kind of record cannot stand without. */
const NEEDS: { [Table in TableName]?: (record: Records[Table], id: string) => Place[] } = {
  characters: (_character, id) => CHARACTER_PARTS.map((table) => ({ table, id })),
  ownership: itsCharacter,
  visibility: itsCharacter,
  habits: itsCharacter,
  groups: itsCharacter,
  whereabouts: itsCharacter,
  conditions: itsCharacter,
  pins: itsMap,
  notes: itsCharacter,
  gmNotes: itsCharacter,
  characterRolls: itsCharacter,
  memberRolls: (_rolls, id) => [{ table: 'members', id }],
  fight: (fight) => characters(...combatantIds(fight)),
  prompts: (prompt) =>
    characters(prompt.characterId, ...(prompt.kind === 'defence' ? prompt.attackerIds : [])),
  proposals: ({ memberId }) => [{ table: 'members', id: memberId }],
  stage: ({ sceneId }) => [{ table: 'scenes', id: sceneId }],
  sounds: (_sound, id) => [{ table: 'scenes', id }],
  maps: (_map, id) => [{ table: 'scenes', id }],
  tokens: (token) => [...itsMap(token), ...characters(token.characterId)],
  fog: itsMap,
  drawings: itsMap,
  walls: itsMap,
  doors: itsMap,
  lights: itsMap,
  explored: itsMap,
  doorsSeen: itsMap,
  sighted: itsCharacter,
  recipients: ({ removed }, id) => (removed ? [] : [{ table: 'handouts', id }]),
};

function needsOf({ table, id }: Place, record: object | undefined): Place[] {
  return (record && (NEEDS[table] as typeof itsCharacter | undefined)?.(record, id)) ?? [];
}

/** Things and coins need a holder, of whichever kind. */
const lacksHolder = (state: RoomState, { table, id }: Place) =>
  table === 'holdings' &&
  state.holdings.has(id) &&
  id !== STASH &&
  !state.piles.has(id) &&
  !state.characters.has(id);

const missingFor = (state: RoomState, place: Place): Place | undefined =>
  lacksHolder(state, place)
    ? place
    : needsOf(place, state[place.table].get(place.id)).find(({ table, id }) => !state[table].has(id));

const broughtBackBy = remembering(
  ({ changes }: Step) => new Set(changes.filter(({ before }) => before).map(keyOf)),
);

/** The turn's token and the start of a wait are left out, since every undo renews them. */
export function isAsLeft(state: RoomState, { table, id, after }: Change): boolean {
  const now = state[table].get(id);
  return (table === 'fight' || table === 'prompts') && now && after
    ? dequal({ ...now, turn: null, since: null }, { ...after, turn: null, since: null })
    : dequal(now, after);
}

/** To a player, a page of which only the secrets have changed is as they left it. */
function readsAsLeft(state: RoomState, viewer: Viewer, { table, id, after }: Change): boolean {
  const page = table === 'handouts' && viewer.role !== 'gm' && state.handouts.get(id);
  return Boolean(
    page && after && versionFor(state, viewer, page) === versionFor(state, viewer, after as Page),
  );
}

/** So their undo keeps those secrets. */
function wayBackFor({ state, context: { caller } }: Draft, change: Change): RecordEvent {
  const page = change.table === 'handouts' && !isAsLeft(state, change) && state.handouts.get(change.id);
  if (!page) return wayBackIn(state, change);
  if (!change.before) return wayBack({ ...change, before: leftToGm(page) });
  const read = pageFor(state, caller, change.before as Page);
  const text = rewoven(page.text, read.text, (line) => withLinksFor(state, caller, line));
  return wayBack({ ...change, before: { ...page, ...read, text } });
}

/** A player may since have lost the character, or the scene may have been put away. What they saw stays seen. */
function isWithinReach(state: RoomState, viewer: Viewer, change: Change): boolean {
  const { role, memberId } = viewer;
  if (
    role === 'gm' ||
    ['proposals', 'pictures', 'removedLines', 'amendments', 'pinned', 'filing', 'memberRolls'].includes(
      change.table,
    )
  )
    return true;
  if (change.table === 'handouts')
    return (
      !change.after ||
      canWrite(state, viewer, change.id) ||
      (change.before as Records['handouts'] | undefined)?.authorId === memberId
    );
  const { sceneId, characterId = change.id } = (change.after ?? change.before ?? {}) as Partial<
    Records['tokens']
  >;
  if (sceneId !== undefined && sceneId !== shownSceneId(state)) return false;
  return change.table === 'drawings' || ownerOf(state, characterId) === memberId;
}

/** Nothing is brought back to something that has since gone, though a scene still leaves the stage. */
export const canRestore = (state: RoomState, viewer: Viewer, step: Step, change: Change): boolean =>
  (change.table === 'explored' || isAsLeft(state, change) || readsAsLeft(state, viewer, change)) &&
  isWithinReach(state, viewer, change) &&
  (change.table === 'stage' ||
    needsOf(change, change.before).every(
      (need) => state[need.table].has(need.id) || broughtBackBy(step).has(keyOf(need)),
    ));

function refuseFor(state: RoomState, { table }: Place, { id }: Place): never {
  const page = state.scenes.get(id) ?? state.handouts.get(id);
  refuse('inTheWay', {
    what: table,
    name: (state.characters.get(id) ?? state.piles.get(id))?.name ?? page?.title ?? '',
  });
}

/** Fog does not come back among strokes that were painted in its place, nor marks past their author's share. */
function requireRoomFor(state: RoomState, changes: Change[]): void {
  for (const table of ['fog', 'drawings'] as const) {
    const back = changes.flatMap((change) => (change.table === table && change.before) || []);
    for (const id of new Set(back.map((record) => (record as Records[typeof table]).sceneId))) {
      const [keys, max] =
        table === 'fog'
          ? [fogOf(state, id).map(({ order }) => `${order}`), 1]
          : [partsOf(state.drawings, id).map(([, { authorId }]) => authorId), LIMITS.drawingsEach];
      if (keys.sort().some((key, index) => key === keys[index + max]))
        refuseFor(state, { table, id }, { table, id });
    }
  }
}

/** Puts back those of a step's records that are still as it left them. Refuses if the room would not hold together. */
export function restore(draft: Draft, step: Step): void {
  const found = draft.state;
  const ready = step.changes.filter(
    (change) =>
      canRestore(found, draft.context.caller, step, change) ||
      (ALL_OR_NOTHING.includes(change.table) && refuseFor(found, change, change)),
  );
  // An uploaded picture stays stored, for a redo to find.
  const isUpload = ({ table, before }: Change) => table === 'pictures' && !before;
  for (const { id } of ready.filter(isUpload)) takeBackPicture(draft, id);
  draft.write(ready.filter((change) => !isUpload(change)).map((change) => wayBackFor(draft, change)));
  if (!shownScene(draft.state) && draft.state.stage !== found.stage) draft.remove('stage', MAIN);
  if (ready.every(({ before, after }) => before && after)) return;

  requireRoomFor(draft.state, ready);

  for (const table of [...Object.keys(NEEDS), 'holdings'] as TableName[]) {
    const strays = [...draft.state[table].keys()].filter((id) => {
      const missing = missingFor(draft.state, { table, id });
      if (!missing || MEMORIES.includes(table) || (TRIFLES.includes(table) && missing.table === 'characters'))
        return missing;
      return !missingFor(found, { table, id }) && refuseFor(found, { table, id }, missing);
    });
    draft.remove(table, ...strays);
  }
}
