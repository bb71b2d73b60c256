import { conditionOf, type Data, type Game, healthOf, type Mark } from '@volya/rules/core';
import { publicTextOf } from '../journal/reading';
import { remembering } from '../remembering';
import type { Records } from '../state/records';
import { houseOf, type Reading, required } from '../state/state';
import { attends, personalSection, project, type Rank, type Sections, section } from '../view/section';
import { isAway, isClosed, isGmOrOwner, isHidden, isStatless, playerOf } from './figures';
import { READ_FOR_SEEMING, seemingSheet, seemingVitals } from './seeming';

/** In format 1 an undo could take a character away and leave its notes behind, so this also asks that it exists. */
export const sees = (state: Reading<'visibility'>, viewer: Rank, id: string): boolean =>
  state.visibility.has(id) &&
  (viewer.role === 'gm' ? !isAway(state, id) || attends(viewer, id) : !isHidden(state, id));

export const seesStatistics = (state: Reading<'visibility'>, viewer: Rank, id: string): boolean =>
  sees(state, viewer, id) && !isStatless(state, id) && (viewer.role === 'gm' || !isClosed(state, id));

/** Every wound rebuilds the table of these, and with a crowd on the map nearly all of them are as they were. */
const statusesOf = remembering(
  (vitals: Data, sheet: Data, house: Data, game: Game, borne: Records['conditions'] | undefined) => {
    const gauges = game.gauges({ sheet, vitals }, house);
    const condition = conditionOf(healthOf(gauges));
    const conditionsFor = (isGm: boolean) =>
      (borne?.list ?? []).map(
        ({ id, name, turns, modifier, ruleId, veiled }): Mark => ({
          kind: 'condition',
          id,
          name,
          ...(turns !== null && (isGm || !veiled) && { value: turns }),
          modifier,
          ...(ruleId && { ruleId }),
          harmful: modifier <= 0,
        }),
      );
    const marks = (closed: boolean, isGm = false) => [
      ...conditionsFor(isGm),
      ...game.marks({ sheet, vitals }, closed, house),
    ];
    const open = { condition, marks: marks(false), gauges, vitals };
    return {
      open,
      whole: borne?.list.some(({ veiled }) => veiled) ? { ...open, marks: marks(false, true) } : open,
      closed: { condition, marks: marks(true), gauges: null, vitals: null },
    };
  },
);

export const characterSections = {
  characters: section(
    ['characters', 'ownership', 'visibility', 'members', 'groups', 'whereabouts', 'sighted'],
    (state, viewer) => {
      const inSight = new Map<string, number>();
      for (const [id, { groupId }] of state.groups)
        if (sees(state, viewer, id)) inSight.set(groupId, (inSight.get(groupId) ?? 0) + 1);
      return project(
        state.characters,
        ({ name, side, addedAt, templateId, portraitId, description = '', ...rest }, id) => {
          if (!sees(state, viewer, id)) return null;
          const { claimable, retired } = required(state.ownership, id);
          const isGm = viewer.role === 'gm';
          // One who was picked before there were emblems has their ready character's.
          const emblem =
            rest.emblem ?? state.game.readyCharacters.find((ready) => ready.id === templateId)?.emblem;
          const told = isGm ? description : publicTextOf(description);
          const band = isGm ? state.sighted.get(id)?.band : undefined;
          const { open, hidden, away, unmet, statless, looted } = required(state.visibility, id);
          // A group of one would tell that the rest are hidden.
          const group = state.groups.get(id)?.groupId;
          const hasCompany = group !== undefined && (inSight.get(group) ?? 0) > 1;
          return {
            id,
            name,
            side,
            addedAt,
            templateId,
            portraitId,
            ownerId: playerOf(state, id),
            claimable,
            retired,
            open,
            hidden: unmet ?? hidden,
            ...(unmet && { unmet }),
            ...(band !== undefined && { sighted: band }),
            groupId: hasCompany ? group : null,
            ...(away && { away }),
            ...(looted && { looted }),
            ...(isGm && side !== 'party' && !state.whereabouts.has(id) && { everywhere: true as const }),
            ...(isGm && statless && { statless }),
            ...(told && { description: told }),
            ...(emblem && { emblem }),
          };
        },
      );
    },
  ),
  directory: section(['characters', 'visibility'], (state, viewer) =>
    project(state.characters, ({ name, side }, id) =>
      viewer.role === 'gm' && isAway(state, id) ? { name, side } : null,
    ),
  ),

  met: section(['met'], (state, viewer) =>
    project(state.met, ({ name, side, portraitId, emblem, description, where }) =>
      viewer.role === 'gm' ? null : { name, side, portraitId, description, where, ...(emblem && { emblem }) },
    ),
  ),

  sheets: personalSection(
    ['sheets', 'visibility', 'ownership', 'unseen', 'revealed'],
    (state, viewer) =>
      project(state.sheets, (sheet, id) => {
        if (!seesStatistics(state, viewer, id)) return null;
        return state.unseen.has(id) && !isGmOrOwner(state, viewer, id) ? seemingSheet(state, id) : sheet;
      }),
    (state) => state.unseen.size > 0,
  ),

  // With the orders, a defence that spent nothing would tell that the Will had gone on secret rolls.
  habits: personalSection(
    ['habits', 'visibility', 'ownership'],
    (state, viewer) =>
      project(state.habits, (habits, id) => {
        if (!seesStatistics(state, viewer, id)) return null;
        const { orders, ...open } = habits;
        return orders && !isGmOrOwner(state, viewer, id) ? open : habits;
      }),
    ({ habits }) => [...habits.values()].some(({ orders }) => orders),
  ),
  notes: personalSection(['notes', 'ownership', 'visibility'], (state, viewer) =>
    project(state.notes, ({ text }, id) =>
      sees(state, viewer, id) && isGmOrOwner(state, viewer, id) ? { text } : null,
    ),
  ),
  gmNotes: section(['gmNotes', 'visibility'], (state, viewer) =>
    project(state.gmNotes, ({ text }, id) =>
      viewer.role === 'gm' && sees(state, viewer, id) ? { text } : null,
    ),
  ),
  // A member's oldest is under the member's id, and the rest under their own.
  proposals: personalSection(['proposals'], (state, viewer) => {
    const keyed = new Map<string, Records['proposals']>();
    for (const each of state.proposals.values())
      keyed.set(keyed.has(each.memberId) ? each.id : each.memberId, each);
    return project(keyed, ({ id, memberId, character, declined }) =>
      viewer.role === 'gm' || memberId === viewer.memberId ? { id, memberId, character, declined } : null,
    );
  }),

  bestiary: section(['bestiary'], (state, viewer) =>
    project(state.bestiary, ({ id, name, members }) =>
      viewer.role === 'gm'
        ? {
            id,
            name,
            members,
          }
        : null,
    ),
  ),

  status: personalSection(
    [...READ_FOR_SEEMING, 'conditions', 'visibility', 'ownership'],
    (state, viewer) =>
      project(state.vitals, (real, id) => {
        if (!sees(state, viewer, id)) return null;
        const vitals =
          state.unseen.has(id) && !isGmOrOwner(state, viewer, id) ? seemingVitals(state, id) : real;
        const { whole, open, closed } = statusesOf(
          vitals,
          required(state.sheets, id),
          houseOf(state),
          state.game,
          state.conditions.get(id),
        );
        if (!seesStatistics(state, viewer, id)) return closed;
        return viewer.role === 'gm' ? whole : open;
      }),
    (state) => state.unseen.size > 0,
  ),
} satisfies Partial<Sections>;
