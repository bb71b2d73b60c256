import type { Command, CommandOf, CommandType } from '@volya/protocol';
import { attempt, type Decision, draftFor } from './attempt';
import { campaignHandlers } from './campaign/commands';
import { characterHandlers } from './characters/commands';
import { creationHandlers } from './characters/creation';
import { chatHandlers } from './chat/commands';
import { checkHandlers } from './checks/commands';
import { actionHandlers } from './combat/actions';
import { fightHandlers } from './combat/commands';
import { settleFight } from './combat/turns';
import type { Context, Draft } from './draft';
import type { Handlers } from './handlers';
import type { RoomState } from './state/state';

const handlers: Handlers = {
  ...chatHandlers,
  ...creationHandlers,
  ...characterHandlers,
  ...checkHandlers,
  ...fightHandlers,
  ...actionHandlers,
  ...campaignHandlers,
};

function handle<Type extends CommandType>(draft: Draft, type: Type, command: CommandOf<Type>): void {
  handlers[type](draft, command);
}

/** What a command does, or why it is refused. Rights are checked here and nowhere else. */
export function decide(state: RoomState, command: Command, context: Context): Decision {
  return attempt(() => {
    const draft = draftFor(state, context);
    handle(draft, command.type, command);
    // Any command may have dropped or removed someone, so the turn is looked at once, here (T8).
    if (draft.state !== state) settleFight(draft);
    return draft;
  });
}
