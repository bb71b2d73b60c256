import { type Decision, decideAside } from '../attempt';
import type { Context } from '../draft';
import { MAIN } from '../state/records';
import type { RoomState } from '../state/state';

export const markFollowed = (state: RoomState, context: Context): Decision =>
  decideAside(state, context, (draft) => draft.put('followed', MAIN, {}));

/** Tells the table that its words leave the room, or no longer do. */
export const noteMirror =
  (notice: 'mirrored' | 'unmirrored') =>
  (state: RoomState, context: Context): Decision =>
    decideAside(state, context, (draft) => draft.notice(notice));
