import type { Command, CommandOf, CommandType, Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { atOnce } from '@volya/sight/recent';
import { attemptInSteps, type Deciding, type Decision, draftFor } from './attempt';
import { campaignHandlers } from './campaign/commands';
import { ruleHandlers } from './campaign/rule-changes';
import { bestiaryHandlers } from './characters/bestiary';
import { characterHandlers } from './characters/commands';
import { conditionHandlers } from './characters/conditions';
import { creationHandlers } from './characters/creation';
import { hidingHandlers } from './characters/hiding';
import { peopleHandlers } from './characters/people';
import { chatHandlers } from './chat/commands';
import { correctionHandlers } from './chat/corrections';
import { savedRollHandlers } from './chat/saved-rolls';
import { checkHandlers } from './checks/commands';
import { rollPrompts } from './checks/requests';
import { actionHandlers } from './combat/actions';
import { fightHandlers } from './combat/commands';
import { COMMAND_FACTS } from './command-facts';
import type { Context, Draft, Outcome } from './draft';
import type { Handlers } from './handlers';
import { sessionHandlers } from './history/sessions';
import { folderHandlers } from './journal/folders';
import { pageHandlers } from './journal/pages';
import { logHandlers } from './log/commands';
import { doorHandlers } from './map/doors';
import { drawingHandlers } from './map/drawings';
import { fogHandlers } from './map/fog';
import { lightHandlers } from './map/lights';
import { mapHandlers } from './map/maps';
import { pinHandlers } from './map/pins';
import { tokenHandlers } from './map/tokens';
import { wallHandlers } from './map/walls';
import { memberHandlers } from './members/commands';
import { sceneHandlers } from './scenes/commands';
import { settle } from './settle';
import { withSplices } from './state/splices';
import { type RoomState, roomRecord } from './state/state';
import { thingHandlers } from './things/commands';
import { lootHandlers } from './things/loot';
import { undoHandlers } from './undo/commands';
import { stepsNamedBy } from './undo/reach';
import { asStep } from './undo/taking';
import { expiryHandlers } from './waiting/expiry';

const handlers: Handlers = {
  ...chatHandlers,
  ...savedRollHandlers,
  ...logHandlers,
  ...memberHandlers,
  ...creationHandlers,
  ...characterHandlers,
  ...hidingHandlers,
  ...bestiaryHandlers,
  ...checkHandlers,
  ...fightHandlers,
  ...actionHandlers,
  ...campaignHandlers,
  ...ruleHandlers,
  ...sceneHandlers,
  ...mapHandlers,
  ...tokenHandlers,
  ...fogHandlers,
  ...drawingHandlers,
  ...pinHandlers,
  ...wallHandlers,
  ...doorHandlers,
  ...lightHandlers,
  ...sessionHandlers,
  ...peopleHandlers,
  ...conditionHandlers,
  ...pageHandlers,
  ...folderHandlers,
  ...thingHandlers,
  ...lootHandlers,
  ...correctionHandlers,
  ...expiryHandlers,
  ...undoHandlers,
};

function handle<Type extends CommandType>(draft: Draft, type: Type, command: CommandOf<Type>): void {
  handlers[type](draft, command);
}

/** The ids of the log entries that a command may revise. They go to `decide` as `recalled`. */
export function recallsOf(state: RoomState, command: Command, caller: Viewer): string[] {
  if (
    command.type === 'log.reveal' ||
    command.type === 'chat.edit' ||
    command.type === 'chat.remove' ||
    command.type === 'chat.pin'
  )
    return [command.entryId];
  if (command.type === 'undo' || command.type === 'redo')
    return stepsNamedBy(state, caller, command).flatMap(({ logged }) => logged.map(({ entryId }) => entryId));
  const prompts = rollPrompts(state).filter(({ id, characterId }) => {
    if ('promptId' in command) return id === command.promptId;
    if ('waitId' in command) return id === command.waitId;
    // These may send whoever is asked out of the scene.
    if (/^(scene\.(show|cast|remove)|fight\.(end|remove)|character\.(side|assign))$/.test(command.type))
      return state.whereabouts.size > 0 || command.type === 'scene.cast';
    if (command.type === 'character.retire') return characterId === command.characterId;
    return (
      (command.type === 'character.remove' || command.type === 'character.hide') &&
      command.characterIds.includes(characterId)
    );
  });
  return [...new Set(prompts.flatMap(({ entryId }) => entryId ?? []))];
}

function* outcomeOf(state: RoomState, command: Command, context: Context): Generator<void, Outcome> {
  const draft = draftFor(state, context);
  const { history, pausable } = COMMAND_FACTS[command.type];
  if (pausable && roomRecord(state).paused && !draft.byGm) refuse('paused');
  handle(draft, command.type, command);
  const isPlay = yield* settle(draft, history);
  return history ? withSplices(state, asStep(draft, command, !isPlay)) : draft.finish();
}

/** What a command does, or why it is refused. Its rights are checked here, never by the server. */
export const decideInSteps = (state: RoomState, command: Command, context: Context): Deciding =>
  attemptInSteps(outcomeOf(state, command, context));

export const decide = (state: RoomState, command: Command, context: Context): Decision =>
  atOnce(decideInSteps(state, command, context));
