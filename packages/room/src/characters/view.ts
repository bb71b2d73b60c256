import type { Viewer } from '@volya/protocol';
import { conditionOf, healthOf } from '@volya/rules/core';
import { type Reading, required } from '../state/state';
import { project, type Sections, section } from '../view/section';
import { gaugesOf, isClosed } from './figures';

export const seesStatistics = (state: Reading<'visibility'>, viewer: Viewer, id: string): boolean =>
  viewer.role === 'gm' || !isClosed(state, id);

export const characterSections = {
  characters: section(['characters', 'ownership', 'visibility'], (state) =>
    project(state.characters, ({ name, side, addedAt, templateId }, id) => {
      const { memberId, claimable } = required(state.ownership, id);
      return {
        id,
        name,
        side,
        addedAt,
        templateId,
        ownerId: memberId,
        claimable,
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
  status: section(['vitals', 'sheets', 'house', 'visibility'], (state, viewer) =>
    project(state.vitals, (vitals, id) => {
      const gauges = gaugesOf(state, id);
      const condition = conditionOf(healthOf(gauges));
      return seesStatistics(state, viewer, id)
        ? { condition, gauges, vitals }
        : { condition, gauges: null, vitals: null };
    }),
  ),
} satisfies Partial<Sections>;
