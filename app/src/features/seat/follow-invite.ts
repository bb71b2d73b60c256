import type { Invitation, Seat } from '@volya/protocol';
import { api, refusalOf } from '@/shell/api';
import { forgetSeat, seatIn } from './saved-seats';
import { takeSeat } from './tab-seat';

/** Whether this browser already has the seat that the link offers. One that the server no longer knows is forgotten. */
async function alreadySeated(roomId: string, role: Invitation['role'] | undefined): Promise<boolean> {
  const seat = seatIn(roomId);
  if (!seat || (role && seat.role !== role)) return false;
  try {
    await api(`/rooms/${roomId}/seat`, { token: seat.token });
    takeSeat(seat);
    return true;
  } catch (error) {
    if (['badToken', 'linkReplaced'].includes(refusalOf(error).code)) forgetSeat(roomId);
    return false;
  }
}

export async function join(
  roomId: string,
  invite: string,
  { name, game }: Invitation,
  nickname?: string,
): Promise<void> {
  const seat = await api<Seat>(`/rooms/${roomId}/members`, { body: { invite, nickname } });
  takeSeat({ roomId, name, game, ...seat });
}

/** Follows an invite as far as it goes without asking anything. Null means seated. */
export async function followInvite(roomId: string, invite: string): Promise<Invitation | null> {
  let invitation: Invitation;
  try {
    invitation = await api<Invitation>(`/rooms/${roomId}/invitation`, { body: { invite } });
  } catch (error) {
    // People come back by the link that they first used, which may since have been replaced.
    if (await alreadySeated(roomId, undefined)) return null;
    throw error;
  }
  if (await alreadySeated(roomId, invitation.role)) return null;
  if (invitation.role !== 'spectator') return invitation;
  await join(roomId, invite, invitation);
  return null;
}
