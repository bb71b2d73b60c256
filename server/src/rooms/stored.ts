import { idSchema, refuse } from '@volya/rules/core';
import { and, eq, isNull } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { rooms } from '../database/schema';

export const isShown = isNull(rooms.hiddenAt);

/** Nobody can open a hidden room. Hiding it again tells the sweep that it is still being worked on. */
export const hideRoom = (db: Queries, roomId: string): Promise<unknown> =>
  db.update(rooms).set({ hiddenAt: new Date() }).where(eq(rooms.id, roomId));

/** Undefined if the room is hidden, or there is none. */
export async function findRoom(db: Queries, roomId: string): Promise<{ game: string } | undefined> {
  if (!idSchema.safeParse(roomId).success) return undefined;
  const [room] = await db
    .select({ game: rooms.game })
    .from(rooms)
    .where(and(eq(rooms.id, roomId), isShown));
  return room;
}

export const requireRoom = async (db: Queries, roomId: string): Promise<{ game: string }> =>
  (await findRoom(db, roomId)) ?? refuse('noSuchRoom');
