import { Refusal, type RefusalCode, type RefusalDetails, refuse } from '@volya/rules/core';
import { type Context, Draft, type Outcome } from './draft';
import type { RoomState } from './state/state';

export type Decision = ({ ok: true } & Outcome) | { ok: false; code: RefusalCode; details: RefusalDetails };

/** Runs some work on a draft, and turns a refusal from anywhere inside it into a value. */
export function attempt(work: () => Draft): Decision {
  try {
    return { ok: true, ...work().finish() };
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
