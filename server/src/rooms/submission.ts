import type { Command, Viewer } from '@volya/protocol';
import {
  type Context,
  type Deciding,
  type Decision,
  decideInSteps,
  type RoomState,
  recallsOf,
  type Seat,
} from '@volya/room';
import type { OnWork } from '../limits/pace';

export interface Submission {
  /** Who gives it: someone with a seat, or by the id that they are about to have, a newcomer. */
  from: Seat | { newMemberId: string };
  commandId?: string;
  /** The room's `outages` when it arrived, if it has waited elsewhere since. */
  outages?: number;
  onWork?: OnWork | undefined;
  /** The log entries that `decide` needs. */
  recalls?(state: RoomState, caller: Viewer): string[];
  /** The running session in words, for a command that may end it. */
  recap?(caller: Viewer): Promise<string | undefined>;
  decide(state: RoomState, context: Context): Decision | Deciding;
}

export const submissionOf = (from: Seat, command: Command): Submission => ({
  from,
  commandId: command.id,
  recalls: (state, caller) => recallsOf(state, command, caller),
  decide: (state, context) => decideInSteps(state, command, context),
});
