import { Refusal, type RefusalCode, type RefusalDetails, refuse } from '@volya/rules/core';
import { type Context, Draft, type Outcome } from './draft';
import type { RoomState } from './state/state';

export type Decision = ({ ok: true } & Outcome) | { ok: false; code: RefusalCode; details: RefusalDetails };

/** Turns a refusal from anywhere inside some work into a value. */
export function attempt(work: () => Outcome): Decision {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, details: error.details };
    throw error;
  }
}

/** A draft for a caller who has a seat. */
export function draftFor(state: RoomState, context: Context): Draft {
  const memberId = context.caller.memberId ?? refuse('spectator');
  if (!state.members.has(memberId)) refuse('badToken');
  return new Draft(state, context, memberId);
}

/** Decides something that comes by a route, not as a command, and that no undo takes back. */
export const decideAside = (state: RoomState, context: Context, work: (draft: Draft) => void): Decision =>
  attempt(() => {
    const draft = draftFor(state, context);
    work(draft);
    return draft.finish();
  });
