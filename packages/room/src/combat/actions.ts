import { refuse } from '@volya/rules/core';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { parseOrRefuse } from '../parse';
import { requireGm, requireOwn } from '../rights';
import { tableOf } from '../table';
import { cancelDefence, passTheTurn, takeTurn } from './turns';

const requirePrompt = (draft: Draft, id: string) => draft.state.prompts.get(id) ?? refuse('noSuchPrompt');

export const actionHandlers = {
  'character.check'(draft, { characterId, turn, ...command }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
    const check = parseOrRefuse(game.schemas.check, command.check);
    // Without a token, a GM's check is a roll that the GM asked for, and that is no action (T5).
    const spendsTurn = draft.byGm && turn === undefined ? false : takeTurn(draft, characterId, turn);
    game.check(tableOf(draft), characterId, check);
    if (spendsTurn) passTheTurn(draft);
  },

  'character.act'(draft, { characterId, turn, ...command }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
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
    draft.remove('prompts', promptId);
    game.act(tableOf(draft), prompt.attackerId, prompt.action, parseOrRefuse(game.schemas.answer, answer));
    passTheTurn(draft);
  },

  'prompt.cancel'(draft, { promptId }) {
    requireGm(draft);
    requirePrompt(draft, promptId);
    cancelDefence(draft);
  },
} satisfies Partial<Handlers>;
