import { and, between, eq, lt, sql } from 'drizzle-orm';
import { lastSeqOf } from '../commits/store';
import { inTurn, runsOf } from '../database/batches';
import type { Database } from '../database/database';
import { commits, rooms, snapshotParts } from '../database/schema';
import { every } from '../every';
import { erasePicture, pictureIdsOf } from '../pictures/chunks';
import type { Services } from '../services';

const COMMITS_AT_ONCE = 500;
const SWEEP_EVERY_MS = 10 * 60_000;

/** Deletes a hidden room a part at a time, since one statement for it all would hold up the embedded database. */
export async function eraseRoom({ db, beforeErasing, erased }: Database, roomId: string): Promise<void> {
  const erase = (query: () => PromiseLike<unknown>) => beforeErasing().then(() => inTurn(db, query));
  const lastSeq = await lastSeqOf(db, roomId);
  for (let seq = 0; seq < lastSeq; seq += COMMITS_AT_ONCE) {
    const within = (table: typeof commits | typeof snapshotParts, from = seq, to = seq + COMMITS_AT_ONCE) =>
      and(eq(table.roomId, roomId), between(table.seq, from, to));
    const size = sql<number>`coalesce(octet_length(events), 0) + coalesce(octet_length(entries), 0)`;
    const rows = await db
      .select({ seq: commits.seq, size })
      .from(commits)
      .where(within(commits))
      .orderBy(commits.seq);
    await erase(() => db.delete(snapshotParts).where(within(snapshotParts)));
    for (const run of runsOf(rows, (row) => row.size))
      await erase(() => db.delete(commits).where(within(commits, seq, run.at(-1)?.seq)));
  }
  for (const id of await pictureIdsOf(db, roomId))
    await beforeErasing().then(() => erasePicture(db, roomId, id));
  await db.delete(rooms).where(eq(rooms.id, roomId));
  erased();
}

/** Erases what a crash left of an import, a restore or a deletion: now, and from time to time. Returns how to stop. */
export function keepSwept({ database, settings, logger }: Services): () => Promise<void> {
  async function sweep(idleMs: number): Promise<void> {
    const stale = await database.db
      .select({ id: rooms.id })
      .from(rooms)
      .where(lt(rooms.hiddenAt, new Date(Date.now() - idleMs)));
    for (const { id } of stale) await eraseRoom(database, id);
  }
  const run = (idleMs: number) =>
    sweep(idleMs).catch((err: unknown) => logger.warn({ err }, 'A sweep failed'));
  // On Postgres another node may be in the middle of an import.
  return every(SWEEP_EVERY_MS, () => run(SWEEP_EVERY_MS), run(settings.databaseUrl ? SWEEP_EVERY_MS : 0));
}
