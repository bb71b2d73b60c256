import type { EntryBody } from '@volya/protocol';
import { hasTurnInHand, refuse } from '@volya/rules/core';
import { isHidden } from '../characters/figures';
import { openDefence } from '../combat/turns';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { gmOnly } from '../log/redact';
import { requireWays } from '../map/walking';
import { requireGm } from '../rights';
import { MAIN } from '../state/records';
import { fightOf, type RoomState } from '../state/state';
import { stepsNamedBy } from './reach';
import { restore } from './restoring';
import { rewalk } from './rewalking';
import type { Logged, Step } from './step';

function withFlag<Holder extends object>(holder: Holder, flag: 'struck' | 'revealed', on: boolean): Holder {
  const { [flag]: _was, ...rest } = holder as Record<string, unknown>;
  return (on ? { ...rest, [flag]: true } : rest) as Holder;
}

/** An entry with a step's part in it struck out, or standing again. */
function withStrike(
  body: EntryBody,
  { promptId, revealed, removed, texts }: Logged,
  struck: boolean,
): EntryBody {
  if (removed) return withFlag(body, 'struck', !struck);
  if (texts) return body.kind === 'chat' ? { ...body, text: texts[struck ? 0 : 1] } : body;
  if (revealed) return withFlag(body, 'revealed', !struck);
  if (promptId === undefined) return withFlag(body, 'struck', struck);
  if (body.kind !== 'request') return body;
  const index = body.rolls.findLastIndex((roll) => roll.promptId === promptId && !roll.struck === struck);
  const roll = body.rolls[index];
  return roll ? { ...body, rolls: body.rolls.with(index, withFlag(roll, 'struck', struck)) } : body;
}

/** All that players know of whose turn it is. */
function turnAsSeen(state: RoomState): string {
  const fight = fightOf(state);
  const done = fight?.done.filter((id) => state.characters.has(id) && !isHidden(state, id));
  return JSON.stringify([fight?.round, fight?.current, done, openDefence(state)?.id]);
}

/** A new token, so that no click made before the undo counts after it; but not for a secret step, which must leave no trace. */
function renewTurn(draft: Draft): void {
  const [fight, before] = [fightOf(draft.state), fightOf(draft.base)];
  if (!fight) return;
  const prompt = openDefence(draft.state);
  const mayAct = (id: string) =>
    id === fight.current || fight.alongside?.includes(id) || hasTurnInHand(fight, id);
  if (prompt && !prompt.attackerIds.some(mayAct)) draft.remove('prompts', prompt.id);
  const turn =
    before && turnAsSeen(draft.base) === turnAsSeen(draft.state) ? before.turn : draft.context.newId();
  draft.put('fight', MAIN, { ...fight, turn });
}

function reverse(draft: Draft, steps: readonly Step[], notice: 'undone' | 'redone'): void {
  for (const step of steps) {
    draft.open({ type: 'stepReversed', id: step.id });
    restore(draft, step);
    for (const logged of step.logged)
      draft.revise(logged.entryId, (body) => withStrike(body, logged, notice === 'undone'));
  }
  if (draft.byGm && notice === 'undone') rewalk(draft, steps);
  // The way back may have been shut since.
  if (!draft.byGm)
    requireWays(
      draft,
      [...draft.state.tokens].flatMap(([id, token]) => (token === draft.base.tokens.get(id) ? [] : token)),
    );
  if (steps.some(({ own }) => !own)) renewTurn(draft);
  const revised = steps.flatMap(({ logged }) =>
    logged.flatMap(({ entryId }) => draft.recall(entryId)?.forms ?? []),
  );
  if (revised.some(({ audience, same, body }) => audience === 'all' && !same && body.kind !== 'chat'))
    draft.notice(notice);
  else if (steps.some(({ own }) => !own)) draft.logForms(gmOnly({ kind: notice }));
}

export const undoHandlers = {
  /** `stepId` is the latest step as the sender saw it, so that a double click undoes once. */
  undo(draft, command) {
    const steps = stepsNamedBy(draft.state, draft.context.caller, command);
    const step = draft.state.steps.get(command.stepId);
    if (!step?.own || step.by !== draft.memberId) requireGm(draft);
    reverse(draft, steps.length > 0 ? steps : refuse('notLatest'), 'undone');
  },

  redo(draft, command) {
    const steps = stepsNamedBy(draft.state, draft.context.caller, command);
    reverse(draft, steps.length > 0 ? steps : refuse('nothingToRedo'), 'redone');
  },
} satisfies Partial<Handlers>;
