import { createReadStream } from 'node:fs';
import type { Outcome } from '@volya/room';
import { refuse } from '@volya/rules/core';
import { isNotNull } from 'drizzle-orm';
import { GONE_AFTER_S, isServed } from '../cluster/nodes';
import { type CommitRow, FORMAT_VERSION, toRow } from '../commits/commit';
import { insertRows } from '../commits/insert';
import { upgradeEvents } from '../commits/upgrade';
import type { Database } from '../database/database';
import { errands, invites, pushKeys, readMarks, rooms, seats } from '../database/schema';
import { linesOf, parseLine, verifyArchive } from '../packed-lines/unpack';
import { writeChunk } from '../pictures/chunks';
import { eraseRoom } from '../rooms/erase';
import { hideRoom } from '../rooms/stored';
import { TerminalError } from '../terminal-error';
import { BACKUP, backupLineSchema } from './backup';

const ANY_SIZE = Number.POSITIVE_INFINITY;

export const verifyBackup = (path: string): Promise<unknown> =>
  verifyArchive(createReadStream(path), ANY_SIZE, BACKUP);

/** Stores the backup's rooms, hidden. Returns how many. */
async function fill(database: Database, path: string): Promise<number> {
  const { db, sql } = database;
  let restored = 0;
  let room = { id: '', seq: 0, pictureId: '', place: 0 };
  let number = 0;
  for await (const lines of linesOf(createReadStream(path), ANY_SIZE)) {
    database.requireSpace();
    const rows: CommitRow[] = [];
    const flush = () => rows.length > 0 && insertRows(sql, rows.splice(0), { unsynced: true });
    for (const text of lines) {
      if (++number === 1) continue;
      const line = parseLine(backupLineSchema, text, number);
      const roomId = room.id;
      if (line.type === 'room') {
        room = { id: line.id, seq: 0, pictureId: '', place: 0 };
        await db.insert(rooms).values({
          id: line.id,
          game: line.game,
          createdAt: new Date(line.createdAt),
          hiddenAt: new Date(),
        });
      } else if (line.type === 'commit') {
        if (line.version > FORMAT_VERSION) refuse('fileNewer');
        const commit = line as typeof line & Outcome;
        rows.push(
          toRow({ ...commit, events: upgradeEvents(line.version, commit.events), roomId, seq: ++room.seq }),
        );
      } else if (line.type === 'seat') {
        await db.insert(seats).values({ ...line, roomId });
      } else if (line.type === 'invite') {
        await db.insert(invites).values({ ...line, roomId });
      } else if (line.type === 'errand') {
        // It was read after the commits, and may have gone further. One that is due finds its own time.
        const cursor = Math.min(line.cursor, room.seq);
        await db.insert(errands).values({ ...line, roomId, cursor, dueAt: line.isDue ? 0 : null });
      } else if (line.type === 'readMark') {
        if (line.seq <= room.seq) await db.insert(readMarks).values({ ...line, roomId });
      } else if (line.type === 'pushKeys') {
        await db.delete(pushKeys);
        await db.insert(pushKeys).values({ ...line, id: 1 });
      } else if (line.type === 'picture') {
        room.place = line.id === room.pictureId ? room.place + 1 : 0;
        room.pictureId = line.id;
        await writeChunk(db, roomId, line.id, room.place, Buffer.from(line.bytes, 'base64'));
      } else if (line.type === 'roomEnd') {
        await flush();
        if (line.deleted) await eraseRoom(database, roomId);
        else restored++;
      }
    }
    await flush();
    await hideRoom(db, room.id);
  }
  return restored;
}

/** Fills an empty database from a backup that has been verified. No room shows until all are whole. Returns how many there are. */
export async function restore(database: Database, path: string): Promise<number> {
  const { db } = database;
  if (await isServed(db))
    throw new TerminalError(
      `A Volya server is running on this database; stop it first. One that was killed is taken for gone after ${GONE_AFTER_S} seconds.`,
    );
  const present = await db.select().from(rooms);
  if (present.some(({ hiddenAt }) => hiddenAt === null))
    throw new TerminalError(
      'This database already has rooms; restore into an empty one, named by DATA_DIR or DATABASE_URL.',
    );
  // What an earlier try left.
  for (const { id } of present) await eraseRoom(database, id);
  const restored = await fill(database, path);
  const shown = await db
    .update(rooms)
    .set({ hiddenAt: null })
    .where(isNotNull(rooms.hiddenAt))
    .returning({ id: rooms.id });
  if (shown.length !== restored)
    throw new TerminalError(
      'A running server changed this database during the restore; stop it, and restore into an empty one.',
    );
  return restored;
}
