import type { Viewer, Who } from '@volya/protocol';
import { areOut, campOf, type Figure, type Gauge } from '@volya/rules/core';
import { houseOf, type Reading, required } from '../state/state';

export const figureOf = (
  state: Reading<'characters' | 'sheets' | 'vitals' | 'habits' | 'conditions'>,
  id: string,
): Figure => ({
  id,
  side: campOf(required(state.characters, id).side),
  modifiers:
    state.conditions
      .get(id)
      ?.list.flatMap(({ name, modifier }) => (modifier ? { name, value: modifier } : [])) ?? [],
  conditionIds: state.conditions.get(id)?.list.flatMap(({ ruleId }) => ruleId ?? []) ?? [],
  sheet: required(state.sheets, id),
  vitals: required(state.vitals, id),
  habits: required(state.habits, id),
});

export const gaugesOf = (state: Reading<'sheets' | 'vitals' | 'house'>, id: string): Gauge[] =>
  state.game.gauges(
    { sheet: required(state.sheets, id), vitals: required(state.vitals, id) },
    houseOf(state),
  );

export const isOut = (state: Reading<'sheets' | 'vitals' | 'house'>, id: string): boolean =>
  areOut(gaugesOf(state, id));

/** Whether players and spectators are denied the character's statistics. */
export const isClosed = (state: Reading<'visibility'>, id: string): boolean =>
  !state.visibility.get(id)?.open;

export const isAway = (state: Reading<'visibility'>, id: string): boolean =>
  state.visibility.get(id)?.away ?? false;

export const isUnmet = (state: Reading<'visibility'>, id: string): boolean =>
  state.visibility.get(id)?.unmet ?? false;

/** Someone who is hidden, is in another scene or has yet to come into sight is in no view but the GM's (T11). */
export function isHidden(state: Reading<'visibility'>, id: string): boolean {
  const visibility = state.visibility.get(id);
  return Boolean(visibility?.hidden || visibility?.away || visibility?.unmet);
}

/** They exist, and everyone can see them. */
export const isInSight = (state: Reading<'visibility'>, id: string): boolean =>
  state.visibility.has(id) && !isHidden(state, id);

export const isStatless = (state: Reading<'visibility'>, id: string): boolean =>
  state.visibility.get(id)?.statless ?? false;

/** Of the party, or a player's although they have changed sides. They are in every scene, and have no secrets. */
export const isPlayers = (state: Reading<'characters' | 'ownership'>, id: string): boolean =>
  state.characters.get(id)?.side === 'party' || ownerOf(state, id) !== null;

export const isRetired = (state: Reading<'ownership'>, id: string): boolean =>
  state.ownership.get(id)?.retired ?? false;

/** The member who was given the character, and who may since have been removed. */
export const ownerOf = (state: Reading<'ownership'>, id: string): string | null =>
  state.ownership.get(id)?.memberId ?? null;

/** Null for one whom the GM runs, as they do those of a member who has been removed. */
export const playerOf = (state: Reading<'members' | 'ownership'>, id: string): string | null =>
  state.members.get(ownerOf(state, id) ?? '')?.id ?? null;

export const isGmOrOwner = (state: Reading<'ownership'>, { role, memberId }: Viewer, id: string): boolean =>
  role === 'gm' || (memberId !== null && ownerOf(state, id) === memberId);

/** The names that a newcomer must not repeat. A hidden one must not use a number up. */
export const visibleNames = (state: Reading<'characters' | 'visibility'>) =>
  [...state.characters.values()].filter(({ id }) => !isHidden(state, id)).map(({ name }) => name);

export function whoIs(state: Reading<'characters'>, id: string): Who {
  const { name, side } = required(state.characters, id);
  return { id, name, side };
}

/** In the order they were added. */
export const allCharacters = (state: Reading<'characters'>) =>
  [...state.characters.values()].sort((a, b) => a.rank - b.rank);
