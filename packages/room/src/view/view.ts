import type { RoomView, Viewer, ViewTable } from '@volya/protocol';
import { campaignSections } from '../campaign/view';
import { characterSections } from '../characters/view';
import { combatSections } from '../combat/view';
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
  ...undoSections,
};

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
  const view: Partial<Record<ViewTable, unknown>> = {};
  for (const table of VIEW_TABLES) {
    const { reads, build } = sections[table];
    const unchanged = earlier && reads.every((source) => earlier.state[source] === state[source]);
    view[table] = unchanged ? earlier.view[table] : build(state, viewer);
  }
  return view as RoomView;
}
