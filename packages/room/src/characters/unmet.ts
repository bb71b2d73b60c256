import { isInFight } from '@volya/rules/core';
import type { Glance } from '@volya/sight/survey';
import type { Draft } from '../draft';
import { isVeiled, type SightState, sightOf, tokenOnStage } from '../map/sight';
import { shownSceneId } from '../scenes/shown';
import { fightOf, required } from '../state/state';
import { isPlayers, isUnmet } from './figures';
import { comeIntoSight } from './hiding';

/** On a map with sight or fog, anyone with a token is unknown until it is seen. So is an enemy with none, who may yet be put anywhere. */
export const mustBeSeen = (state: SightState, id: string): boolean =>
  isVeiled(state) &&
  !isPlayers(state, id) &&
  (tokenOnStage(state, id) !== undefined || state.characters.get(id)?.side === 'enemy');

export function isOutOfSight(state: SightState, id: string): boolean {
  const token = tokenOnStage(state, id);
  return token !== undefined && sightOf(state)?.sees(token, token.size) === false;
}

/** They are cast in the shown scene, or else putting it away would uncover them. */
export function leaveUnmet(draft: Draft, ids: readonly string[]): void {
  const { visibility, whereabouts, stage } = draft.state;
  draft.putAll(
    'visibility',
    ids.map((id) => {
      const { away: _away, ...rest } = required(visibility, id);
      return [id, { ...rest, hidden: false, unmet: true }];
    }),
  );
  const sceneIds = [shownSceneId({ stage })];
  draft.putAll(
    'whereabouts',
    ids.flatMap((id) => (whereabouts.has(id) ? [] : [[id, { sceneIds }] as const])),
  );
}

/** Those who join a fight show themselves, unless they stand out of sight. */
export const bringOut = (draft: Draft, ids: readonly string[]): void =>
  comeIntoSight(
    draft,
    ids.filter((id) => isUnmet(draft.state, id) && !isOutOfSight(draft.state, id)),
  );

/** Whoever the party now sees for the first time appears. */
export function settleMeetings(draft: Draft, glance: Glance | null): void {
  const { state } = draft;
  const sceneId = shownSceneId(state);
  const met = [...state.visibility].flatMap(([id, { unmet }]) => {
    // One who is here only because their fight goes on is still where they were.
    if (!unmet || state.whereabouts.get(id)?.sceneIds.includes(sceneId) === false) return [];
    const token = tokenOnStage(state, id);
    return !mustBeSeen(state, id) || (token && glance?.sees(token, token.size))
      ? required(state.characters, id)
      : [];
  });
  if (met.length === 0) return;
  const foes = met.filter(({ id, side }) => glance && side === 'enemy' && !isInFight(fightOf(state), id));
  comeIntoSight(
    draft,
    met.map(({ id }) => id),
  );
  draft.putAll(
    'sighted',
    foes.map(({ id, addedAt }) => [id, { band: addedAt }]),
  );
}
