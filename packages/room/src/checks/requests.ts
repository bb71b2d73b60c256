import { type Arena, type Data, parseOrRefuse } from '@volya/rules/core';
import { arenaOf } from '../arena';
import { playerOf } from '../characters/figures';
import type { Draft } from '../draft';
import type { RollPrompt } from '../state/records';
import type { Reading, RoomState } from '../state/state';
import { cardForPlayers, gather } from './request-cards';
import { hideCost, stopPretending } from './secret-costs';

export const rollPrompts = (state: Reading<'prompts'>): RollPrompt[] =>
  [...state.prompts.values()].filter((prompt) => prompt.kind === 'roll');

/** The prompts that were put together with this one, itself included, in their order. */
export const groupOf = (state: Reading<'prompts'>, { groupId }: RollPrompt): RollPrompt[] =>
  rollPrompts(state)
    .filter((prompt) => prompt.groupId === groupId)
    .sort((a, b) => a.place - b.place);

/** The unanswered prompts that were put together with this one, to characters of the same player. */
export function othersOfPlayer(state: RoomState, prompt: RollPrompt): RollPrompt[] {
  return groupOf(state, prompt).filter(
    (other) =>
      other !== prompt &&
      !other.sealed &&
      playerOf(state, other.characterId) === playerOf(state, prompt.characterId),
  );
}

/** An arena whose cards land on the request's card, if there is one, and not in the log. */
function gatheringArena(draft: Draft, prompt: RollPrompt): Arena {
  const arena = arenaOf(draft);
  const { id: promptId, entryId: askedOn, secret } = prompt;
  if (askedOn === null) return arena;
  return Object.assign(arena, {
    isSecret: secret,
    tell(card: Data, castIds: readonly string[]) {
      const characterIds = [...castIds];
      const entryId = secret ? cardForPlayers(draft, askedOn, promptId, characterIds) : askedOn;
      if (secret) for (const id of characterIds) hideCost(draft, id, entryId);
      else stopPretending(draft, characterIds);
      const seeming = secret ? [] : draft.seemingChanges(characterIds);
      const { changes } = draft.describe(characterIds);
      gather(draft, entryId, { promptId, characterIds, card, ...(changes && { changes }) }, seeming);
    },
  });
}

/** A contest cannot go on with one side. */
function close(draft: Draft, prompt: RollPrompt): RollPrompt[] {
  const closed = prompt.contest ? groupOf(draft.state, prompt) : [prompt];
  for (const { id } of closed) draft.remove('prompts', id);
  return closed;
}

export function cancelRoll(draft: Draft, prompt: RollPrompt): void {
  const characterIds = close(draft, prompt).map(({ characterId }) => characterId);
  if (prompt.entryId !== null && characterIds.length > 0)
    gather(draft, prompt.entryId, { promptId: prompt.id, characterIds, card: null, cancelled: true });
}

export function dropRollsOf(draft: Draft, characterId: string): void {
  for (const prompt of rollPrompts(draft.state))
    if (prompt.characterId === characterId) cancelRoll(draft, prompt);
}

/** A side of a contest is sealed until the other has answered too, and then both roll (D19). */
export function answerRoll(draft: Draft, prompt: RollPrompt, answer: Data): void {
  const { game } = draft.state;
  const arena = gatheringArena(draft, prompt);
  const given = parseOrRefuse(game.schemas.check, { ...prompt.check, ...answer });
  const check = prompt.free ? given : game.asAsked(prompt.check, given);
  game.vetCheck(arena, prompt.characterId, check);
  draft.put('prompts', prompt.id, { ...prompt, sealed: check });

  const [first, second] = groupOf(draft.state, prompt);
  if (!prompt.contest) {
    close(draft, prompt);
    game.check(arena, prompt.characterId, check);
  } else if (first?.sealed && second?.sealed) {
    close(draft, prompt);
    game.contest(
      arena,
      { id: first.characterId, check: first.sealed },
      { id: second.characterId, check: second.sealed },
    );
  }
}
