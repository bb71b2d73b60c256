import { isInFight, parseOrRefuse, refuse } from '@volya/rules/core';
import { passTheTurn, requireStanding, takeTurn } from '../combat/turns';
import type { Handlers } from '../handlers';
import { requireOwn, requirePlayable } from '../rights';
import { fightOf } from '../state/state';
import { tableOf } from '../table';
import { rollPrompts } from './requests';

export const checkHandlers = {
  'character.check'(draft, { characterId, turn, ...command }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
    requirePlayable(draft, characterId);
    const check = parseOrRefuse(game.schemas.check, command.check);
    // Without a token, a GM's check is a roll that the GM asked for, and that is no action (T5).
    const spendsTurn = draft.byGm && turn === undefined ? false : takeTurn(draft, characterId, turn);
    game.vetCheck(tableOf(draft), characterId, check);
    game.check(tableOf(draft), characterId, check);
    if (spendsTurn) passTheTurn(draft);
  },

  'character.contest'(draft, { characterId, opponentId, ...command }) {
    const { game } = draft.state;
    const { name } = requireOwn(draft, characterId);
    for (const id of [characterId, opponentId]) {
      requirePlayable(draft, id);
      requireStanding(draft, id);
    }
    if (characterId === opponentId) refuse('targetSelf');
    if (!draft.byGm && isInFight(fightOf(draft.state), characterId)) refuse('notDuringFight');
    if (rollPrompts(draft.state).some((prompt) => prompt.characterId === characterId && prompt.sealed))
      refuse('alreadyAsked', { name });
    const check = parseOrRefuse(game.schemas.check, command.check);
    game.vetCheck(tableOf(draft), characterId, check);

    const shared = {
      kind: 'roll',
      groupId: draft.context.newId(),
      contest: true,
      free: true,
      check: game.subjectOf(check),
    } as const;
    const [own, theirs] = [draft.context.newId(), draft.context.newId()];
    draft.put('prompts', own, { ...shared, id: own, characterId, place: 0, sealed: check });
    draft.put('prompts', theirs, { ...shared, id: theirs, characterId: opponentId, place: 1, sealed: null });
  },
} satisfies Partial<Handlers>;
