import { parseOrRefuse, refuse } from '@volya/rules/core';
import { answerRoll, cancelRoll } from '../checks/requests';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm, requireOwn, requirePlayable } from '../rights';
import { tableOf } from '../table';
import { cancelDefence, passTheTurn, takeTurn } from './turns';

const requirePrompt = (draft: Draft, id: string) => draft.state.prompts.get(id) ?? refuse('noSuchPrompt');

export const actionHandlers = {
  'character.act'(draft, { characterId, turn, ...command }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
    requirePlayable(draft, characterId);
    const action = parseOrRefuse(game.schemas.action, command.action);
    const spendsTurn = takeTurn(draft, characterId, turn);
    const askedId = game.declare(tableOf(draft), characterId, action);
    if (askedId !== null) {
      const id = draft.context.newId();
      draft.put('prompts', id, {
        id,
        kind: 'defence',
        characterId: askedId,
        attackerId: characterId,
        action,
      });
      return;
    }
    game.act(tableOf(draft), characterId, action);
    if (spendsTurn) passTheTurn(draft);
  },

  'turn.pass'(draft, { characterId, turn }) {
    requireOwn(draft, characterId);
    takeTurn(draft, characterId, turn);
    draft.notice('passed', characterId);
    passTheTurn(draft);
  },

  'prompt.answer'(draft, { promptId, answer }) {
    const { game } = draft.state;
    const prompt = requirePrompt(draft, promptId);
    requireOwn(draft, prompt.characterId);
    if (prompt.kind === 'roll')
      return prompt.sealed ? refuse('noSuchPrompt') : answerRoll(draft, prompt, answer);
    draft.remove('prompts', promptId);
    game.act(tableOf(draft), prompt.attackerId, prompt.action, parseOrRefuse(game.schemas.answer, answer));
    passTheTurn(draft);
  },

  'prompt.cancel'(draft, { promptId }) {
    const prompt = requirePrompt(draft, promptId);
    // Either side may walk away from a contest that a character began.
    if (prompt.kind === 'roll' && prompt.free) requireOwn(draft, prompt.characterId);
    else requireGm(draft);
    if (prompt.kind === 'roll') cancelRoll(draft, prompt);
    else cancelDefence(draft);
  },
} satisfies Partial<Handlers>;
