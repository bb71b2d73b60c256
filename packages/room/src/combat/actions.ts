import { type Data, isInFight, parseOrRefuse, Refusal, refuse } from '@volya/rules/core';
import { arenaOf } from '../arena';
import { isHidden, isOut } from '../characters/figures';
import { reveal } from '../characters/hiding';
import { answerRoll, cancelRoll, groupOf, othersOfPlayer } from '../checks/requests';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { dropAimedAreas } from '../map/drawings';
import { controls, requireGm, requireOwn, requirePlayable } from '../rights';
import type { Records } from '../state/records';
import { fightOf } from '../state/state';
import { cancelDefence, dueWith, forgoTurns, inTurnOf, takeTurn } from './turns';

/** A secret prompt is refused to a stranger just as one that does not exist. */
function requirePrompt(draft: Draft, id: string) {
  const prompt = draft.state.prompts.get(id) ?? refuse('noSuchPrompt');
  const isSecret = (prompt.kind === 'roll' && prompt.secret) || isHidden(draft.state, prompt.characterId);
  return isSecret && !controls(draft, prompt.characterId) ? refuse('noSuchPrompt') : prompt;
}

function canDeclare(draft: Draft, id: string, action: Data): boolean {
  try {
    draft.state.game.declare(arenaOf(draft), id, action);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Each acts in a turn of their own. Once the action is no longer possible, say with the target down, the rest keep theirs. */
function actInRow(draft: Draft, actorIds: readonly string[], action: Data, answers: readonly Data[]): void {
  const { game } = draft.state;
  const standing = [...draft.state.characters.keys()].filter(
    (id) => !actorIds.includes(id) && isInFight(fightOf(draft.state), id) && !isOut(draft.state, id),
  );
  for (const [index, id] of actorIds.entries()) {
    if (standing.some((other) => isOut(draft.state, other))) return;
    // Not after an answer: the caller is then the defender, who lacks the attacker's rights.
    if (index > 0 && answers.length === 0 && !canDeclare(draft, id, action)) return;
    inTurnOf(draft, id, () => game.act(arenaOf(draft), id, action, answers[index]));
  }
}

/** `answerTo` is given each attacker's place in the row. With none, the defender goes by their standing orders. */
export function answerDefence(
  draft: Draft,
  { id, attackerIds, action }: Extract<Records['prompts'], { kind: 'defence' }>,
  answerTo?: (index: number) => Data,
): void {
  draft.remove('prompts', id);
  const replies = answerTo
    ? attackerIds.map((_, index) => parseOrRefuse(draft.state.game.schemas.answer, answerTo(index)))
    : [];
  actInRow(draft, attackerIds, action, replies);
}

export const actionHandlers = {
  'character.act'(draft, { characterId, turn, group, ...command }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
    requirePlayable(draft, characterId);
    const action = parseOrRefuse(game.schemas.action, command.action);
    const spendsTurn = takeTurn(draft, characterId, turn);
    const attackerIds = group && spendsTurn ? dueWith(draft, characterId) : [characterId];
    const declared = attackerIds.map((id) => game.declare(arenaOf(draft), id, action));
    const foeIds = declared.flatMap((each) => each.foeIds);
    // An attack brings both its ends into the open (T11).
    if (foeIds.length > 0) reveal(draft, [...attackerIds, ...foeIds]);
    dropAimedAreas(draft);
    const { askedId, about, isFree } = declared[0] ?? {};
    if (askedId !== undefined) {
      const id = draft.context.newId();
      draft.put('prompts', id, {
        id,
        kind: 'defence',
        characterId: askedId,
        attackerIds,
        action,
        ...(about && { about }),
      });
    } else if (spendsTurn && !isFree) actInRow(draft, attackerIds, action, []);
    else game.act(arenaOf(draft), characterId, action);
  },

  'turn.pass'(draft, { characterId, turn, group }) {
    requireOwn(draft, characterId);
    takeTurn(draft, characterId, turn);
    forgoTurns(draft, { kind: 'passed' }, group ? dueWith(draft, characterId) : [characterId]);
  },

  'prompt.answer'(draft, { promptId, answer, answers = [], group }) {
    const prompt = requirePrompt(draft, promptId);
    requireOwn(draft, prompt.characterId);
    if (prompt.kind === 'roll') {
      if (prompt.sealed) refuse('noSuchPrompt');
      const others = group ? othersOfPlayer(draft.state, prompt) : [];
      answerRoll(draft, prompt, answer);
      for (const other of others) answerRoll(draft, other, {});
      return;
    }
    answerDefence(draft, prompt, (index) => answers[index] ?? answer);
  },

  'prompt.cancel'(draft, { promptId, group }) {
    const prompt = requirePrompt(draft, promptId);
    // Either side may walk away from a contest that a character began.
    if (prompt.kind === 'roll' && prompt.free) requireOwn(draft, prompt.characterId);
    else requireGm(draft);
    if (prompt.kind !== 'roll') return cancelDefence(draft);
    for (const each of group ? groupOf(draft.state, prompt) : [prompt]) cancelRoll(draft, each);
  },
} satisfies Partial<Handlers>;
