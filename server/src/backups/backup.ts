import type { Readable } from 'node:stream';
import { idSchema } from '@volya/rules/core';
import { eq } from 'drizzle-orm';
import * as z from 'zod';
import { CommitStore, lastSeqOf } from '../commits/store';
import type { Database, Queries } from '../database/database';
import { CODE_ROLES, ERRAND_KINDS, errands, invites, pushKeys, readMarks, rooms } from '../database/schema';
import {
  commitLine,
  commitLineSchema,
  lastLineSchema,
  lineOf,
  packed,
  pictureLine,
  pictureLineSchema,
} from '../packed-lines/lines';
import { pictureIdsOf, readPicture } from '../pictures/chunks';
import { findRoom, isShown } from '../rooms/stored';

/** After its head and the push keys, for each room: the room, its commits, seats, invites, errands, read marks and pictures, and whether it was still there at the end. */
export const BACKUP = { format: 'volya-backup', version: 2 };

export const backupLineSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('room'), id: idSchema, game: z.string(), createdAt: z.iso.datetime() }),
  commitLineSchema.extend({ commandId: z.string() }),
  z.strictObject({
    type: z.literal('seat'),
    tokenHash: z.string(),
    memberId: idSchema.nullable(),
    key: idSchema.nullable(),
    opened: z.boolean().default(true),
    origin: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('invite'), role: z.enum(CODE_ROLES), code: z.string() }),
  z.strictObject({
    type: z.literal('errand'),
    id: z.string(),
    kind: z.enum(ERRAND_KINDS),
    memberId: idSchema.nullable(),
    cursor: z.int(),
    isDue: z.boolean(),
    target: z.string(),
    notes: z.string(),
  }),
  z.strictObject({ type: z.literal('readMark'), memberId: idSchema, seq: z.int(), entryId: idSchema }),
  z.strictObject({ type: z.literal('pushKeys'), publicKey: z.string(), privateKey: z.string() }),
  pictureLineSchema,
  z.strictObject({ type: z.literal('roomEnd'), deleted: z.boolean() }),
  lastLineSchema,
]);

async function* absenceLines(db: Queries, roomId: string): AsyncGenerator<string> {
  for (const { id, kind, memberId, cursor, dueAt, target, notes } of await db
    .select()
    .from(errands)
    .where(eq(errands.roomId, roomId)))
    yield lineOf({ type: 'errand', id, kind, memberId, cursor, isDue: dueAt !== null, target, notes });
  for (const { memberId, seq, entryId } of await db
    .select()
    .from(readMarks)
    .where(eq(readMarks.roomId, roomId)))
    yield lineOf({ type: 'readMark', memberId, seq, entryId });
}

/**
 * No transaction is needed, and none holds up play: commits are only ever added, and a token or a picture is stored
 * before the commit that needs it. So whatever is read after the last commit's number has all that those commits need.
 */
async function* roomLines(database: Database, roomId: string, hasErrands: boolean): AsyncGenerator<string> {
  const { db } = database;
  for await (const rows of new CommitStore(database).rows(roomId, 0, await lastSeqOf(db, roomId)))
    yield rows
      .map(({ seq: _seq, ...row }) => commitLine({ ...row, commandId: JSON.parse(row.commandId) }))
      .join('');
  // By whatever columns there are: the backup before an upgrade reads the tables of an earlier version, and is for that version to restore.
  for (const seat of await database.sql`select * from seats where room_id = ${roomId}`)
    yield lineOf({
      type: 'seat',
      tokenHash: seat.token_hash,
      memberId: seat.member_id,
      key: seat.key,
      ...(seat.opened === false && { opened: false }),
      ...(seat.origin && { origin: seat.origin }),
    });
  for (const { role, code } of await db.select().from(invites).where(eq(invites.roomId, roomId)))
    yield lineOf({ type: 'invite', role, code });
  if (hasErrands) yield* absenceLines(db, roomId);
  for (const id of await pictureIdsOf(db, roomId))
    for await (const chunk of readPicture(db, roomId, id)) yield pictureLine(id, chunk);
  yield lineOf({ type: 'roomEnd', deleted: !(await findRoom(db, roomId)) });
}

async function* lines(database: Database): AsyncGenerator<string> {
  const hasErrands = (await database.sql`select where to_regclass('errands') is not null`).length > 0;
  yield lineOf({ ...BACKUP, ...(!hasErrands && { version: 1 }) });
  for (const { publicKey, privateKey } of hasErrands ? await database.db.select().from(pushKeys) : [])
    yield lineOf({ type: 'pushKeys', publicKey, privateKey });
  const shown = await database.db.select().from(rooms).where(isShown).orderBy(rooms.createdAt);
  for (const { id, game, createdAt } of shown) {
    yield lineOf({ type: 'room', id, game, createdAt });
    yield* roomLines(database, id, hasErrands);
  }
}

/** Every room, with its seats and invites, so that all links work after a restore. */
export const backUp = (database: Database): Readable => packed(lines(database));
