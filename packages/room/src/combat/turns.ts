import {
  endTurn,
  type Fight,
  isInFight,
  isUnplaced,
  place,
  type Referee,
  refuse,
  settle,
} from '@volya/rules/core';
import { figureOf, isOut, whoIs } from '../characters/figures';
import type { Draft } from '../draft';
import { MAIN } from '../state/records';
import { fightOf } from '../state/state';
import { tableOf } from '../table';

export const requireFight = (draft: Draft) => fightOf(draft.state) ?? refuse('noFight');

export const openDefence = (draft: Draft) =>
  [...draft.state.prompts.values()].find((prompt) => prompt.kind === 'defence');

/** Stores the fight. Its turn token changes with the turn, and only then, so that no other edit spoils a click. */
export function putFight(draft: Draft, fight: Fight, turnSpent = false): void {
  const before = fightOf(draft.state);
  const sameTurn = before && !turnSpent && before.current === fight.current && before.round === fight.round;
  draft.put('fight', MAIN, { ...fight, turn: sameTurn ? before.turn : draft.context.newId() });
}

function refereeOf(draft: Draft): Referee {
  return {
    isOut: (id) => isOut(draft.state, id),
    sitsOut: (id, fight) => draft.state.game.sitsOut?.(figureOf(draft.state, id), fight) ?? false,
    turnEnded: (id, skipped) => draft.state.game.turnEnded?.(tableOf(draft), id, skipped),
    roundBegan: (round) => draft.log({ kind: 'round', round }),
  };
}

export function passTheTurn(draft: Draft): void {
  putFight(draft, endTurn(requireFight(draft), refereeOf(draft)), true);
}

/** Drops the open attack with nothing spent. The attacker keeps the turn. */
export function cancelDefence(draft: Draft): void {
  const prompt = openDefence(draft);
  if (!prompt) return;
  draft.remove('prompts', prompt.id);
  draft.notice('attackCancelled', prompt.attackerId, prompt.characterId);
}

/** T8, T9. */
export function settleFight(draft: Draft): void {
  const fight = fightOf(draft.state);
  if (!fight) return;
  const prompt = openDefence(draft);
  if (prompt && [prompt.attackerId, prompt.characterId].some((id) => isOut(draft.state, id)))
    cancelDefence(draft);
  const settled = settle(fight, refereeOf(draft));
  if (settled !== fight) putFight(draft, settled);
}

export function requireNoOpenDefence(draft: Draft): void {
  const prompt = openDefence(draft);
  if (prompt) refuse('awaitingDefence', { name: whoIs(draft.state, prompt.characterId).name });
}

export function requireStanding(draft: Draft, id: string): void {
  if (isOut(draft.state, id)) refuse('characterOut', { name: whoIs(draft.state, id).name });
}

/**
 * Refuses unless the character may act now, and takes a vacant turn for them (T2, T5).
 * Returns false when they are in no fight, and so have no turn to spend.
 */
export function takeTurn(draft: Draft, id: string, turn: string | undefined): boolean {
  const fight = fightOf(draft.state);
  if (!fight || !isInFight(fight, id)) {
    // A token means that the click was made for a fight which has since ended, or been left.
    if (turn !== undefined) refuse(fight ? 'notInFight' : 'noFight', { name: whoIs(draft.state, id).name });
    requireStanding(draft, id);
    return false;
  }
  requireNoOpenDefence(draft);
  if (fight.current !== null && fight.current !== id) {
    refuse('notYourTurn', { name: whoIs(draft.state, fight.current).name });
  }
  requireStanding(draft, id);
  const mayStepIn = isUnplaced(fight, id) && !fight.done.includes(id) && !refereeOf(draft).sitsOut(id, fight);
  if (fight.current === null && !mayStepIn) refuse('nobodysTurn');
  if (turn !== fight.turn) refuse('staleTurn');
  if (fight.current === null) putFight(draft, { ...place(fight, id, null), current: id });
  return true;
}
