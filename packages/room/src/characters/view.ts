import type { Viewer } from '@volya/protocol';
import { conditionOf, healthOf } from '@volya/rules/core';
import { houseOf, type Reading, required } from '../state/state';
import { project, type Sections, section } from '../view/section';
import { gaugesOf, isClosed } from './figures';

export const seesStatistics = (state: Reading<'visibility'>, viewer: Viewer, id: string): boolean =>
  viewer.role === 'gm' || !isClosed(state, id);

export const characterSections = {
  characters: section(['characters', 'ownership', 'visibility'], (state) =>
    project(state.characters, ({ name, side, addedAt, templateId, portraitId }, id) => {
      const { memberId, claimable, retired } = required(state.ownership, id);
      return {
        id,
        name,
        side,
        addedAt,
        templateId,
        portraitId,
        ownerId: memberId,
        claimable,
        retired,
        open: !isClosed(state, id),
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
    project(state.notes, ({ text }, id) =>
      role === 'gm' || (memberId !== null && state.ownership.get(id)?.memberId === memberId)
        ? { text }
        : null,
    ),
  ),
  proposals: section(['proposals'], (state, { role, memberId }) =>
    project(state.proposals, ({ id, character, declined }, proposerId) =>
      role === 'gm' || proposerId === memberId ? { id, character, declined } : null,
    ),
  ),
  status: section(['vitals', 'sheets', 'house', 'visibility'], (state, viewer) =>
    project(state.vitals, (vitals, id) => {
      const gauges = gaugesOf(state, id);
      const condition = conditionOf(healthOf(gauges));
      const sees = seesStatistics(state, viewer, id);
      const marks = state.game.marks({ sheet: required(state.sheets, id), vitals }, !sees, houseOf(state));
      return sees ? { condition, marks, gauges, vitals } : { condition, marks, gauges: null, vitals: null };
    }),
  ),
} satisfies Partial<Sections>;
