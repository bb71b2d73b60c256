import type { Readable } from 'node:stream';
import { idSchema } from '@volya/rules/core';
import { and, eq, isNull, max } from 'drizzle-orm';
import * as z from 'zod';
import {
  commitLine,
  commitLineSchema,
  lastLineSchema,
  lineOf,
  packed,
  pictureLine,
  pictureLineSchema,
} from '../archive/lines';
import { CommitStore } from '../commits/store';
import type { Database } from '../database/database';
import { commits, invites, rooms, seats } from '../database/schema';
import { pictureIdsOf, readPicture } from '../pictures/store';

/** After its head, for each room: the room, its commits, seats and pictures, and whether it was still there at the end. */
export const BACKUP = { format: 'volya-backup', version: 1 };

export const backupLineSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('room'), id: idSchema, game: z.string(), createdAt: z.iso.datetime() }),
  commitLineSchema.extend({ commandId: z.string() }),
  z.strictObject({
    type: z.literal('seat'),
    tokenHash: z.string(),
    memberId: idSchema.nullable(),
    key: idSchema.nullable(),
  }),
  z.strictObject({ type: z.literal('invite'), role: z.enum(['player', 'spectator']), code: z.string() }),
  pictureLineSchema,
  z.strictObject({ type: z.literal('roomEnd'), deleted: z.boolean() }),
  lastLineSchema,
]);

const isLive = isNull(rooms.hiddenAt);

/**
 * No transaction is needed, and none holds up play: commits are only ever added, and a token or a picture is stored
 * before the commit that needs it. So whatever is read after the last commit's number has all that those commits need.
 */
async function* roomLines(database: Database, roomId: string): AsyncGenerator<string> {
  const { db } = database;
  const [head] = await db
    .select({ seq: max(commits.seq) })
    .from(commits)
    .where(eq(commits.roomId, roomId));
  for await (const rows of new CommitStore(database).rows(roomId, 0, head?.seq ?? 0))
    yield rows
      .map(({ seq: _seq, ...row }) =>
        commitLine({ ...row, commandId: JSON.parse(row.commandId) } as typeof row),
      )
      .join('');
  for (const { roomId: _roomId, ...seat } of await db.select().from(seats).where(eq(seats.roomId, roomId)))
    yield lineOf({ type: 'seat', ...seat });
  for (const { role, code } of await db.select().from(invites).where(eq(invites.roomId, roomId)))
    yield lineOf({ type: 'invite', role, code });
  for (const id of await pictureIdsOf(db, roomId))
    for await (const chunk of readPicture(db, roomId, id)) yield pictureLine(id, chunk);
  const still = await db
    .select({ id: rooms.id })
    .from(rooms)
    .where(and(eq(rooms.id, roomId), isLive));
  yield lineOf({ type: 'roomEnd', deleted: still.length === 0 });
}

async function* lines(database: Database): AsyncGenerator<string> {
  yield lineOf(BACKUP);
  for (const { id, game, createdAt } of await database.db
    .select()
    .from(rooms)
    .where(isLive)
    .orderBy(rooms.createdAt)) {
    yield lineOf({ type: 'room', id, game, createdAt });
    yield* roomLines(database, id);
  }
}

/** Every room, with its seats and invites, so that all links work after a restore. */
export const backUp = (database: Database): Readable => packed(lines(database));
