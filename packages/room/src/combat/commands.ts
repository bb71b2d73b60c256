import {
  type Combatant,
  combatantIds,
  type Fight,
  healthOf,
  isInFight,
  isUnplaced,
  place,
  placeTheRest,
  refuse,
} from '@volya/rules/core';
import { arenaOf } from '../arena';
import { endTimedConditions } from '../characters/conditions';
import { gaugesOf, isHidden, isInSight, isOut, isPlayers, whoIs } from '../characters/figures';
import { summon } from '../characters/presence';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { gmOnly } from '../log/redact';
import { requireCharacter, requireGm, requireOwn, requirePlayable } from '../rights';
import { MAIN } from '../state/records';
import { fightOf, type RoomState } from '../state/state';
import { burstIn, enterFight, leaveFight, startFight } from './entering';
import {
  cancelDefence,
  dueWith,
  forgoTurns,
  putFight,
  requireFight,
  requireNoOpenDefence,
  requireStanding,
} from './turns';

function requireCombatant(draft: Draft, id: string) {
  const { name } = requireCharacter(draft, id);
  const fight = requireFight(draft);
  if (!isInFight(fight, id)) refuse('notInFight', { name });
  return fight;
}

const recapOf = (state: RoomState, ids: readonly string[]) =>
  ids
    .filter((id) => !isHidden(state, id))
    .map((id) => {
      const { value, max } = healthOf(gaugesOf(state, id));
      return {
        ...whoIs(state, id),
        out: isOut(state, id),
        ...(isPlayers(state, id) && { health: { value, max } }),
      };
    });

export const fightHandlers = {
  'fight.start'(draft, opening) {
    requireGm(draft);
    if (fightOf(draft.state)) refuse('fightRunning');
    for (const id of opening.characterIds ?? []) requireCharacter(draft, id);
    if (opening.firstId !== undefined) requireCharacter(draft, opening.firstId);
    startFight(draft, opening);
  },

  'fight.end'(draft) {
    requireGm(draft);
    const fight = requireFight(draft);
    cancelDefence(draft);
    for (const id of combatantIds(fight)) draft.state.game.fightEnded(arenaOf(draft), id);
    draft.remove('fight', MAIN);
    // The last blow of a round begins the next, which then is no part of the fight.
    const hasBegun =
      fight.round === 1 || fight.done.some((id) => isInSight(draft.state, id) && !isOut(draft.state, id));
    draft.log({
      kind: 'fightEnded',
      rounds: fight.round - Number(!hasBegun),
      recap: recapOf(draft.state, combatantIds(fight)),
    });
    for (const id of combatantIds(fight)) endTimedConditions(draft, id);
  },

  'character.enter'(draft, { characterIds }) {
    requireGm(draft);
    burstIn(draft, [...new Set(characterIds)]);
    draft.requireChange();
  },

  'fight.add'(draft, { characterId, withIds, beforeId }) {
    requireGm(draft);
    const ids = [...new Set([characterId, ...withIds])];
    for (const id of ids) {
      const { name } = requirePlayable(draft, id);
      if (isInFight(requireFight(draft), id)) refuse('alreadyInFight', { name });
    }
    if (beforeId) requireCombatant(draft, beforeId);
    summon(draft, ids);
    draft.notice('enteredFight', ...ids);
    enterFight(draft, ids, beforeId);
  },

  'fight.remove'(draft, { characterId }) {
    requireGm(draft);
    requireCombatant(draft, characterId);
    draft.notice('leftFight', characterId);
    leaveFight(draft, characterId);
  },

  'fight.move'(draft, { characterId, beforeId }) {
    requireGm(draft);
    const fight = requireCombatant(draft, characterId);
    if (beforeId) requireCombatant(draft, beforeId);
    putFight(draft, place(fight, characterId, beforeId));
    draft.requireChange();
    const seen = ({ order }: Fight) =>
      order.flatMap(({ id }) => (isHidden(draft.state, id) ? [] : id)).join();
    // A move past none but the hidden would tell that they are there.
    if (seen(fight) !== seen(requireFight(draft))) draft.notice('moved', characterId);
    else draft.logForms(gmOnly({ kind: 'moved', ...draft.describe([characterId]) }));
  },

  'fight.closeOrder'(draft) {
    requireGm(draft);
    const fight = requireFight(draft);
    if (fight.unplaced.length === 0) refuse('orderClosed');
    putFight(draft, placeTheRest(fight));
    if (fight.unplaced.every(({ id }) => isHidden(draft.state, id)))
      draft.logForms(gmOnly({ kind: 'orderClosed' }));
    else draft.notice('orderClosed');
  },

  'turn.claim'(draft, { characterId }) {
    const { name } = requireOwn(draft, characterId);
    const fight = requireCombatant(draft, characterId);
    if (!isUnplaced(fight, characterId)) refuse('alreadyPlaced', { name });
    requireStanding(draft, characterId);
    putFight(draft, place(fight, characterId, null));
    draft.notice('goesNext', characterId);
  },

  'character.group'(draft, { characterIds, grouped }) {
    requireGm(draft);
    const groupId = draft.context.newId();
    for (const id of characterIds) {
      requireCharacter(draft, id);
      if (grouped) draft.put('groups', id, { groupId });
      else draft.remove('groups', id);
    }
    draft.requireChange();
    const fight = fightOf(draft.state);
    const regroup = ({ group: was, ...combatant }: Combatant): Combatant => {
      const group = characterIds.includes(combatant.id) ? grouped && groupId : was;
      return { ...combatant, ...(group && { group }) };
    };
    if (fight)
      putFight(draft, { ...fight, order: fight.order.map(regroup), unplaced: fight.unplaced.map(regroup) });
    draft.notice(grouped ? 'grouped' : 'ungrouped', ...characterIds);
  },

  'turn.skip'(draft, { turn, group }) {
    requireGm(draft);
    const fight = requireFight(draft);
    if (turn !== fight.turn) refuse('staleTurn');
    requireNoOpenDefence(draft);
    const current = fight.current ?? refuse('nobodysTurn');
    forgoTurns(draft, { kind: 'skipped' }, group ? dueWith(draft, current) : [current]);
    // Side by side the token outlasts a turn, and a second click would skip someone else.
    if (fight.mode === 'sides')
      draft.put('fight', MAIN, { ...requireFight(draft), turn: draft.context.newId() });
  },
} satisfies Partial<Handlers>;
