import type { Invites } from '@volya/protocol';
import { idSchema, refuse } from '@volya/rules/core';
import { eq } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { invites, rooms, seats } from '../database/schema';
import { hashOf, newSecret } from '../random';

/** Makes a token for a member, or with null for a spectator. Only its hash is kept. */
export async function issueToken(db: Queries, roomId: string, memberId: string | null): Promise<string> {
  const token = newSecret();
  await db.insert(seats).values({ tokenHash: hashOf(token), roomId, memberId });
  return token;
}

async function requireRoom(db: Queries, roomId: string): Promise<void> {
  if (!idSchema.safeParse(roomId).success) refuse('noSuchRoom');
  const found = await db.select({ id: rooms.id }).from(rooms).where(eq(rooms.id, roomId));
  if (found.length === 0) refuse('noSuchRoom');
}

/** The member whom a token seats in this room, or null for a spectator. */
export async function memberOfToken(db: Queries, roomId: string, token: string): Promise<string | null> {
  const [seat] = await db
    .select()
    .from(seats)
    .where(eq(seats.tokenHash, hashOf(token)));
  if (seat?.roomId === roomId) return seat.memberId;
  await requireRoom(db, roomId);
  return refuse('badToken');
}

export async function issueInvites(db: Queries, roomId: string): Promise<Invites> {
  const codes = { player: newSecret(), spectator: newSecret() };
  await db.insert(invites).values([
    { roomId, role: 'player', code: codes.player },
    { roomId, role: 'spectator', code: codes.spectator },
  ]);
  return codes;
}

export async function invitesOf(db: Queries, roomId: string): Promise<Invites> {
  await requireRoom(db, roomId);
  const rows = await db.select().from(invites).where(eq(invites.roomId, roomId));
  const codeFor = (role: keyof Invites) =>
    rows.find((row) => row.role === role)?.code ?? refuse('noSuchRoom');
  return { player: codeFor('player'), spectator: codeFor('spectator') };
}

export async function roleOfInvite(db: Queries, roomId: string, invite: string): Promise<keyof Invites> {
  const codes = await invitesOf(db, roomId);
  // Hashes are compared, so that the time taken says nothing of how near a guess was.
  const role = (['player', 'spectator'] as const).find((each) => hashOf(codes[each]) === hashOf(invite));
  return role ?? refuse('badInvite');
}
