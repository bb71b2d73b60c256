import type { Command, CommandOf, CommandType } from '@volya/protocol';
import { Refusal, type RefusalCode, type RefusalDetails, refuse } from '@volya/rules/core';
import { characterHandlers } from './characters/commands';
import { chatHandlers } from './chat/commands';
import { actionHandlers } from './combat/actions';
import { fightHandlers } from './combat/commands';
import { settleFight } from './combat/turns';
import { type Context, Draft, type Outcome } from './draft';
import type { Handlers } from './handlers';
import type { RoomState } from './state/state';

export type { Context, Outcome };

export type Decision = ({ ok: true } & Outcome) | { ok: false; code: RefusalCode; details: RefusalDetails };

const handlers: Handlers = { ...chatHandlers, ...characterHandlers, ...fightHandlers, ...actionHandlers };

function handle<Type extends CommandType>(draft: Draft, type: Type, command: CommandOf<Type>): void {
  handlers[type](draft, command);
}

/** Runs some work on a draft, and turns a refusal from anywhere inside it into a value. */
export function attempt(work: () => Draft): Decision {
  try {
    return { ok: true, ...work().finish() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, details: error.details };
    throw error;
  }
}

/** What a command does, or why it is refused. Rights are checked here and nowhere else. */
export function decide(state: RoomState, command: Command, context: Context): Decision {
  return attempt(() => {
    const memberId = context.caller.memberId ?? refuse('spectator');
    if (!state.members.has(memberId)) refuse('badToken');
    const draft = new Draft(state, context, memberId);
    handle(draft, command.type, command);
    // Any command may have dropped or removed someone, so the turn is looked at once, here (T8).
    if (draft.state !== state) settleFight(draft);
    return draft;
  });
}
