import { LIMITS } from '@volya/protocol';
import { type Game, type Label, type Locale, labelIn, refuse } from '@volya/rules/core';
import { attempt, type Decision } from '../attempt';
import { stageSample } from '../campaign/sample';
import { distinctNames } from '../characters/names';
import { type Context, Draft, type Outcome } from '../draft';
import { MAIN } from '../state/records';
import { emptyRoom, type RoomState, roomRecord } from '../state/state';

interface NewMember {
  memberId: string;
  nickname: string;
}

/** A room's first commit. */
export function foundRoom(
  game: Game,
  founding: NewMember & { name: Label; sample: boolean; lang?: Locale },
  context: Context,
): Outcome {
  const { memberId, nickname, name } = founding;
  const draft = new Draft(emptyRoom(game), context, memberId);
  draft.put('room', MAIN, { name, paused: false, locked: false });
  draft.put('house', MAIN, game.defaultHouse);
  if (game.definition)
    draft.put('definition', MAIN, { file: game.definition.file, version: context.newId() });
  draft.put('members', memberId, { id: memberId, name: nickname, role: 'gm', founder: true });
  draft.log({ kind: 'founded', name });
  if (founding.sample) stageSample(draft, founding.lang ?? 'en');
  return draft.finish();
}

export function requireOpenDoor(state: RoomState): void {
  if (roomRecord(state).locked) refuse('roomLocked');
}

/** Seats a player who has shown a good invite. A name that is taken gets a number. */
export function admit(state: RoomState, { memberId, nickname }: NewMember, context: Context): Decision {
  return attempt(() => {
    requireOpenDoor(state);
    if (state.members.size >= LIMITS.members) refuse('tableFull', { max: LIMITS.members });
    const draft = new Draft(state, context, memberId);
    const taken = [...state.members.values()].map(({ name }) => name);
    const [name = nickname] = distinctNames(nickname, 1, taken);
    draft.put('members', memberId, {
      id: memberId,
      name: labelIn(name, 'en'),
      role: 'player',
      founder: false,
    });
    draft.notice('joined');
    return draft.finish();
  });
}
