import type { Viewer } from '@volya/protocol';
import { conditionOf, healthOf } from '@volya/rules/core';
import { houseOf, type Reading, required } from '../state/state';
import { project, type Sections, section } from '../view/section';
import { gaugesOf, isClosed, isHidden } from './figures';

/** An undo may take a character away and leave its notes behind, so this also asks that it exists. */
export const sees = (state: Reading<'visibility'>, viewer: Viewer, id: string): boolean =>
  state.visibility.has(id) && (viewer.role === 'gm' || !isHidden(state, id));

export const seesStatistics = (state: Reading<'visibility'>, viewer: Viewer, id: string): boolean =>
  sees(state, viewer, id) && (viewer.role === 'gm' || !isClosed(state, id));

export const characterSections = {
  characters: section(['characters', 'ownership', 'visibility', 'members', 'groups'], (state, viewer) =>
    project(state.characters, ({ name, side, addedAt, templateId, portraitId }, id) => {
      if (!sees(state, viewer, id)) return null;
      const { memberId, claimable, retired } = required(state.ownership, id);
      const { open, hidden } = required(state.visibility, id);
      // The GM runs the characters of a member who has been removed.
      const ownerId = memberId !== null && state.members.has(memberId) ? memberId : null;
      // A group of one would tell that the rest are hidden.
      const group = state.groups.get(id)?.groupId;
      const hasCompany =
        group !== undefined &&
        [...state.groups].some(
          ([other, { groupId }]) => other !== id && groupId === group && sees(state, viewer, other),
        );
      return {
        id,
        name,
        side,
        addedAt,
        templateId,
        portraitId,
        ownerId,
        claimable,
        retired,
        open,
        hidden,
        groupId: hasCompany ? group : null,
      };
    }),
  ),
  sheets: section(['sheets', 'visibility'], (state, viewer) =>
    project(state.sheets, (sheet, id) => (seesStatistics(state, viewer, id) ? sheet : null)),
  ),
  habits: section(['habits', 'visibility'], (state, viewer) =>
    project(state.habits, (habits, id) => (seesStatistics(state, viewer, id) ? habits : null)),
  ),
  notes: section(['notes', 'ownership'], (state, { role, memberId }) =>
    project(state.notes, ({ text }, id) => {
      const ownership = state.ownership.get(id);
      return ownership && (role === 'gm' || (memberId !== null && ownership.memberId === memberId))
        ? { text }
        : null;
    }),
  ),
  gmNotes: section(['gmNotes', 'visibility'], (state, viewer) =>
    project(state.gmNotes, ({ text }, id) =>
      viewer.role === 'gm' && sees(state, viewer, id) ? { text } : null,
    ),
  ),
  proposals: section(['proposals'], (state, { role, memberId }) =>
    project(state.proposals, ({ id, character, declined }, proposerId) =>
      role === 'gm' || proposerId === memberId ? { id, character, declined } : null,
    ),
  ),
  bestiary: section(['bestiary'], (state, viewer) =>
    project(state.bestiary, ({ id, name, members }) =>
      viewer.role === 'gm'
        ? { id, name, members: members.map(({ character, count }) => ({ character, count })) }
        : null,
    ),
  ),
  status: section(['vitals', 'sheets', 'house', 'visibility'], (state, viewer) =>
    project(state.vitals, (vitals, id) => {
      if (!sees(state, viewer, id)) return null;
      const gauges = gaugesOf(state, id);
      const condition = conditionOf(healthOf(gauges));
      const open = seesStatistics(state, viewer, id);
      const marks = state.game.marks({ sheet: required(state.sheets, id), vitals }, !open, houseOf(state));
      return open ? { condition, marks, gauges, vitals } : { condition, marks, gauges: null, vitals: null };
    }),
  ),
} satisfies Partial<Sections>;
