import type { EntryOf, Wait } from '@volya/protocol';
import { placeTheRest, Refusal, refuse } from '@volya/rules/core';
import { isHidden, playerOf } from '../characters/figures';
import { answerRoll, cancelRoll } from '../checks/requests';
import { answerDefence } from '../combat/actions';
import { forgoTurns, putFight, requireFight, settleFight } from '../combat/turns';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireGm } from '../rights';
import { MAIN, type RollPrompt } from '../state/records';
import { required, roomRecord } from '../state/state';
import { waitsIn } from './waits';

/** A fight that has run by itself for this many rounds is paused, or it would run for ever. */
const IDLE_ROUNDS = 2;

const lapsed = (what: EntryOf<'lapsed'>['what']) => ({ kind: 'lapsed', what }) as const;

function expireRoll(draft: Draft, prompt: RollPrompt): void {
  const { characterId, secret, free } = prompt;
  const body = lapsed(free ? 'contest' : 'roll');
  if (secret) {
    const audience = [playerOf(draft.state, characterId) ?? []].flat();
    draft.logForms([{ audience, body: { ...body, ...draft.describe([characterId]), secrecy: 'private' } }]);
  } else draft.log(body, [characterId]);
  try {
    if (free) cancelRoll(draft, prompt);
    else answerRoll(draft, prompt, {});
  } catch (error) {
    // A roll that they cannot make is refused before anything is written. A broken rule is for the GM to mend.
    if (!(error instanceof Refusal) || error.code === 'ruleFailed') throw error;
    cancelRoll(draft, prompt);
  }
}

function expireTurn(draft: Draft, { kind, characterIds }: Wait): void {
  const { idle, turn, round } = requireFight(draft);
  const { timeLimit } = roomRecord(draft.state);
  const seen = characterIds.filter((id) => !isHidden(draft.state, id));
  if (kind === 'order') {
    draft.log(lapsed('order'), characterIds);
    putFight(draft, placeTheRest(requireFight(draft)));
  } else {
    const late = seen.filter((id) => timeLimit?.forGm || playerOf(draft.state, id) !== null);
    forgoTurns(draft, lapsed('turn'), late);
  }
  settleFight(draft);

  // Side by side the token would outlast this, and the next expiry would look like a retry.
  const [fight, next] = [requireFight(draft), draft.context.newId()];
  const from = idle?.turn === turn ? idle.round : round;
  draft.put('fight', MAIN, { ...fight, turn: next, idle: { round: from, turn: next } });
  if (fight.round - from < IDLE_ROUNDS) return;
  draft.put('room', MAIN, { ...roomRecord(draft.state), paused: true });
  draft.put('fight', MAIN, { ...fight, turn: next });
  draft.log(lapsed('play'));
}

export const expiryHandlers = {
  'wait.expire'(draft, { waitId }) {
    requireGm(draft);
    const wait = waitsIn(draft.state).find(({ id }) => id === waitId);
    if (wait?.until === undefined || wait.until > draft.context.now) refuse('notOverdue');
    if (wait.kind === 'turn' || wait.kind === 'order') return expireTurn(draft, wait);

    const prompt = required(draft.state.prompts, waitId);
    if (prompt.kind === 'roll') return expireRoll(draft, prompt);
    draft.log(lapsed('defence'), [prompt.characterId]);
    answerDefence(draft, prompt);
  },
} satisfies Partial<Handlers>;
