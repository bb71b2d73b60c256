import type { Invites } from '@volya/protocol';
import type { Seat } from '@volya/room';
import { idSchema, Refusal, refuse } from '@volya/rules/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { invites, rooms, seats } from '../database/schema';
import { hashOf, newSecret } from '../random';

/** Only a token's hash is kept. */
export async function issueToken(db: Queries, roomId: string, { memberId, key }: Seat): Promise<string> {
  const token = newSecret();
  await db.insert(seats).values({ tokenHash: hashOf(token), roomId, memberId, key });
  return token;
}

/** Makes a token, and then commits what makes it good. The other way round, a failure would leave a seat that nobody can take. */
export async function withToken(
  db: Queries,
  roomId: string,
  seat: Seat,
  commit: () => Promise<void>,
): Promise<string> {
  const token = await issueToken(db, roomId, seat);
  try {
    await commit();
  } catch (error) {
    if (error instanceof Refusal) await db.delete(seats).where(eq(seats.tokenHash, hashOf(token)));
    throw error;
  }
  return token;
}

export const memberSeats = (db: Queries, roomId: string): Promise<Seat[]> =>
  db
    .select({ memberId: seats.memberId, key: seats.key })
    .from(seats)
    .where(and(eq(seats.roomId, roomId), isNotNull(seats.memberId)));

export async function replaceInvite(db: Queries, roomId: string, role: keyof Invites): Promise<void> {
  await db
    .update(invites)
    .set({ code: newSecret() })
    .where(and(eq(invites.roomId, roomId), eq(invites.role, role)));
}

async function requireRoom(db: Queries, roomId: string): Promise<void> {
  if (!idSchema.safeParse(roomId).success) refuse('noSuchRoom');
  const found = await db.select({ id: rooms.id }).from(rooms).where(eq(rooms.id, roomId));
  if (found.length === 0) refuse('noSuchRoom');
}

/** The seat that a token was made for. Whether it still opens the room is for `viewerOf` to say. */
export async function seatOfToken(db: Queries, roomId: string, token: string): Promise<Seat> {
  const [seat] = await db
    .select()
    .from(seats)
    .where(eq(seats.tokenHash, hashOf(token)));
  if (seat?.roomId === roomId) return { memberId: seat.memberId, key: seat.key };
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

/** Whom a rate limit counts: a member over all their tabs, and each spectator apart. */
export const spenderOf = (roomId: string, { memberId }: Seat, token: string): string =>
  `${roomId}/${memberId ?? hashOf(token)}`;
