import { keyOfSeat, type RoomState, type Seat } from '@volya/room';
import { Refusal, refuse } from '@volya/rules/core';
import { and, eq } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { invites, seats } from '../database/schema';
import { networkOf } from '../limits/rates';
import type { LiveRoom } from '../rooms/live-room';
import { requireRoom } from '../rooms/stored';
import { hashOf, newSecret } from '../secrets';
import type { Services } from '../services';

export const founderOf = (state: RoomState) => [...state.members.values()].find(({ founder }) => founder);

/** A member's seat, or the spectators', under its present key. */
export const seatIn = (state: RoomState, memberId: string | null): Seat => ({
  memberId,
  key: keyOfSeat(state, memberId),
});

export const founderSeat = (state: RoomState): Seat =>
  seatIn(state, (founderOf(state) ?? refuse('noSuchMember')).id);

interface Issuing {
  /** One that its holder has made up, and so has even if the answer is lost. */
  token?: string | undefined;
  /** False for a link that has yet to reach whoever it is for. */
  opened?: boolean;
}

/** Only a token's hash is kept. */
export async function issueToken(
  db: Queries,
  roomId: string,
  { memberId, key }: Seat,
  { token = newSecret(), opened = true }: Issuing = {},
): Promise<string> {
  const made = await db
    .insert(seats)
    .values({ tokenHash: hashOf(token), roomId, memberId, key, opened })
    .onConflictDoNothing()
    .returning({ roomId: seats.roomId });
  return made.length > 0 ? token : refuse('malformed', { problem: 'token: has been used before' });
}

/** Makes a token, and then commits what makes it good. The other way round, a failure would leave a seat that nobody can take. */
export async function withToken(
  db: Queries,
  roomId: string,
  seat: Seat,
  commit: () => Promise<void>,
  issuing?: Issuing,
): Promise<string> {
  const token = await issueToken(db, roomId, seat, issuing);
  try {
    await commit();
  } catch (error) {
    if (error instanceof Refusal) await db.delete(seats).where(eq(seats.tokenHash, hashOf(token)));
    throw error;
  }
  return token;
}

/** All of a room's spectators have one token, so that however many come, one row is stored. */
export async function spectatorsToken(db: Queries, { id: roomId, state }: LiveRoom): Promise<string> {
  await db.insert(invites).values({ roomId, role: 'watching', code: newSecret() }).onConflictDoNothing();
  const [{ code } = refuse('noSuchRoom')] = await db
    .select()
    .from(invites)
    .where(and(eq(invites.roomId, roomId), eq(invites.role, 'watching')));
  const { key } = seatIn(state, null);
  const token = hashOf(`${code}/${key}`).slice(0, code.length);
  await db
    .insert(seats)
    .values({ tokenHash: hashOf(token), roomId, memberId: null, key })
    .onConflictDoNothing();
  return token;
}

/** The seat that a token was made for. Whether it still opens the room is for `viewerOf` to say. */
export function seatOfToken(
  { database, lanes }: Pick<Services, 'database' | 'lanes'>,
  roomId: string,
  token: string,
): Promise<Seat> {
  const { db } = database;
  const isIts = eq(seats.tokenHash, hashOf(token));
  return lanes.lookups.run(token, async () => {
    const [seat] = await db.select().from(seats).where(isIts);
    if (seat?.roomId !== roomId) return requireRoom(db, roomId).then(() => refuse('badToken'));
    if (!seat.opened && database.hasSpace()) await db.update(seats).set({ opened: true }).where(isIts);
    return { memberId: seat.memberId, key: seat.key };
  });
}

/** Whom a limit counts: a member over all their tabs, and the spectators of one address together, since anyone can be any number of them. */
export const spenderOf = (roomId: string, { memberId }: Seat, address: string): string =>
  `${roomId}/${memberId ?? networkOf(address)}`;
