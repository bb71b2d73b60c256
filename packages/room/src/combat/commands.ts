import { combatantIds, isInFight, isUnplaced, place, placeTheRest, refuse } from '@volya/rules/core';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireCharacter, requireGm, requireOwn, requirePlayable } from '../rights';
import { MAIN } from '../state/records';
import { fightOf } from '../state/state';
import { tableOf } from '../table';
import { enterFight, leaveFight, startFight } from './entering';
import {
  cancelDefence,
  passTheTurn,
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
    for (const id of combatantIds(fight)) draft.state.game.fightEnded?.(tableOf(draft), id);
    draft.remove('fight', MAIN);
    draft.log({ kind: 'fightEnded', rounds: fight.round });
  },

  'fight.add'(draft, { characterId, beforeId }) {
    requireGm(draft);
    const { name } = requirePlayable(draft, characterId);
    if (isInFight(requireFight(draft), characterId)) refuse('alreadyInFight', { name });
    if (beforeId) requireCombatant(draft, beforeId);
    draft.notice('enteredFight', characterId);
    enterFight(draft, [characterId], beforeId);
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
    draft.notice('moved', characterId);
  },

  'fight.closeOrder'(draft) {
    requireGm(draft);
    const fight = requireFight(draft);
    if (fight.unplaced.length === 0) refuse('orderClosed');
    putFight(draft, placeTheRest(fight));
    draft.notice('orderClosed');
  },

  'turn.claim'(draft, { characterId }) {
    const { name } = requireOwn(draft, characterId);
    const fight = requireCombatant(draft, characterId);
    if (!isUnplaced(fight, characterId)) refuse('alreadyPlaced', { name });
    requireStanding(draft, characterId);
    putFight(draft, place(fight, characterId, null));
    draft.notice('goesNext', characterId);
  },

  'turn.skip'(draft, { turn }) {
    requireGm(draft);
    const fight = requireFight(draft);
    if (turn !== fight.turn) refuse('staleTurn');
    requireNoOpenDefence(draft);
    draft.notice('skipped', fight.current ?? refuse('nobodysTurn'));
    passTheTurn(draft);
  },
} satisfies Partial<Handlers>;
