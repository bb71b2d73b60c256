import type { RoomView, Viewer, ViewTable } from '@volya/protocol';
import { campaignSections } from '../campaign/view';
import { characterSections } from '../characters/view';
import { combatSections } from '../combat/view';
import { mapSections } from '../map/view';
import { memberSections } from '../members/view';
import { sceneSections } from '../scenes/view';
import type { RoomState } from '../state/state';
import { undoSections } from '../undo/view';
import type { Sections } from './section';

const sections: Sections = {
  ...memberSections,
  ...characterSections,
  ...combatSections,
  ...campaignSections,
  ...sceneSections,
  ...mapSections,
  ...undoSections,
};

type Tables = Partial<Record<ViewTable, unknown>>;

/** The tables that have been built for a state: for its GMs, and for the rest. */
const built = new WeakMap<RoomState, { gm: Tables; rest: Tables }>();

export const VIEW_TABLES = Object.keys(sections) as ViewTable[];

/**
 * All that this viewer may know of the room. Records are built field by field, so a new field is private
 * until a section names it. Given the same viewer's `earlier` view, tables with unchanged sources are reused.
 */
export function viewFor(
  state: RoomState,
  viewer: Viewer,
  earlier?: { state: RoomState; view: RoomView },
): RoomView {
  if (earlier?.state === state) return earlier.view;
  const ranks = built.get(state) ?? { gm: {}, rest: {} };
  built.set(state, ranks);
  const shared = viewer.role === 'gm' ? ranks.gm : ranks.rest;
  const view: Tables = {};
  for (const table of VIEW_TABLES) {
    const { reads, build, personal } = sections[table];
    const tables = personal ? view : shared;
    tables[table] ??=
      earlier && reads.every((source) => earlier.state[source] === state[source])
        ? earlier.view[table]
        : build(state, viewer);
    view[table] = tables[table];
  }
  return view as RoomView;
}
