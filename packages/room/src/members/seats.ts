import { THE_PUBLIC, type Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { type Decision, decideAside } from '../attempt';
import type { Context } from '../draft';
import { requireGm } from '../rights';
import { type RoomState, required } from '../state/state';

/** What a token stands for. It opens the room only while its `key` is the seat's present one. */
export interface Seat {
  /** Null for a spectator. */
  memberId: string | null;
  key: string | null;
  /** Whose eyes it looks through: for a GM a member's id, and for anyone `SPECTATORS`. */
  as?: string | undefined;
}

/** Stands where a member's id would, for all the spectators at once. */
const SPECTATORS = 'spectator';

/** Stands there for the players' invite. */
export const INVITE = 'invite';

/** Null until a removal has first replaced the players' invite. */
export const keyOfInvite = (state: RoomState): string | null => state.keys.get(INVITE)?.key ?? null;

/** Null until a seat's link is first replaced. */
export const keyOfSeat = (state: RoomState, memberId: string | null): string | null =>
  state.keys.get(memberId ?? SPECTATORS)?.key ?? null;

function viewerAt(state: RoomState, memberId: string | null, otherwise: 'badToken' | 'noSuchMember'): Viewer {
  return {
    role: memberId === null ? 'spectator' : (state.members.get(memberId)?.role ?? refuse(otherwise)),
    memberId,
  };
}

/** Whose view a seat gets as the room now stands. Refuses one that has been removed or replaced. */
export function viewerOf(state: RoomState, { memberId, key, as }: Seat): Viewer {
  const viewer = viewerAt(state, memberId, 'badToken');
  if (key !== keyOfSeat(state, memberId)) refuse('linkReplaced');
  if (as === undefined) return viewer;
  if (as === SPECTATORS) return THE_PUBLIC;
  return viewer.role === 'gm' ? viewerAt(state, as, 'noSuchMember') : refuse('gmOnly');
}

/** Gives a seat a new key, which shuts out every token made before it, on every server at once. */
export const rekey = (
  state: RoomState,
  { memberId, key }: { memberId: string | null; key: string },
  context: Context,
): Decision =>
  decideAside(state, context, (draft) => {
    const isOwn = memberId === draft.memberId;
    if (!isOwn) requireGm(draft);
    if (memberId !== null && (state.members.get(memberId) ?? refuse('noSuchMember')).founder && !isOwn)
      refuse('founder');
    draft.put('keys', memberId ?? SPECTATORS, { key });
  });

export function requireFounder(state: RoomState, { memberId, role }: Viewer): void {
  if (!state.members.get(memberId ?? '')?.founder) refuse(role === 'gm' ? 'founder' : 'gmOnly');
}

/** The founder makes another GM the founder, and gives up their own seat's tokens: it is someone else's, as after an import. */
export const passFounding = (state: RoomState, memberId: string, context: Context): Decision =>
  decideAside(state, context, (draft) => {
    requireFounder(state, context.caller);
    const heir = state.members.get(memberId);
    if (heir?.role !== 'gm' || heir.founder) refuse('noSuchMember');
    draft.put('members', draft.memberId, { ...required(state.members, draft.memberId), founder: false });
    draft.put('members', memberId, { ...heir, founder: true });
    draft.put('keys', draft.memberId, { key: context.newId() });
  });
