import { type Data, parseOrRefuse } from '@volya/rules/core';
import type { Draft } from '../draft';
import type { RollPrompt } from '../state/records';
import type { Reading } from '../state/state';
import { tableOf } from '../table';

export const rollPrompts = (state: Reading<'prompts'>): RollPrompt[] =>
  [...state.prompts.values()].filter((prompt) => prompt.kind === 'roll');

/** The prompts that were put together with this one, itself included, in their order. */
export const groupOf = (state: Reading<'prompts'>, { groupId }: RollPrompt): RollPrompt[] =>
  rollPrompts(state)
    .filter((prompt) => prompt.groupId === groupId)
    .sort((a, b) => a.place - b.place);

/** A contest cannot go on with one side. */
export function cancelRoll(draft: Draft, prompt: RollPrompt): void {
  for (const { id } of prompt.contest ? groupOf(draft.state, prompt) : [prompt]) draft.remove('prompts', id);
}

export function dropRollsOf(draft: Draft, characterId: string): void {
  for (const prompt of rollPrompts(draft.state))
    if (prompt.characterId === characterId) cancelRoll(draft, prompt);
}

/** A side of a contest is sealed until the other has answered too, and then both roll (D19). */
export function answerRoll(draft: Draft, prompt: RollPrompt, answer: Data): void {
  const { game } = draft.state;
  const table = tableOf(draft);
  const given = parseOrRefuse(game.schemas.check, { ...prompt.check, ...answer });
  const check = prompt.free ? given : game.asAsked(prompt.check, given);
  game.vetCheck(table, prompt.characterId, check);
  draft.put('prompts', prompt.id, { ...prompt, sealed: check });

  const [first, second] = groupOf(draft.state, prompt);
  if (!first?.sealed || !second?.sealed) return;
  cancelRoll(draft, prompt);
  game.contest(
    table,
    { id: first.characterId, check: first.sealed },
    { id: second.characterId, check: second.sealed },
  );
}
