import { and, eq, lt, lte } from 'drizzle-orm';
import { lastSeqOf } from '../commits/store';
import type { Queries } from '../database/database';
import { commits, rooms, snapshots } from '../database/schema';
import { erasePicture, pictureIdsOf } from '../pictures/chunks';
import type { Services } from '../services';

const COMMITS_AT_ONCE = 2000;
const SWEEP_EVERY_MS = 10 * 60_000;

/** Deletes a hidden room a part at a time, since one statement for it all would hold up the embedded database. */
export async function eraseRoom(db: Queries, roomId: string): Promise<void> {
  const lastSeq = await lastSeqOf(db, roomId);
  for (let seq = COMMITS_AT_ONCE; seq < lastSeq; seq += COMMITS_AT_ONCE)
    for (const table of [commits, snapshots])
      await db.delete(table).where(and(eq(table.roomId, roomId), lte(table.seq, seq)));
  for (const id of await pictureIdsOf(db, roomId)) await erasePicture(db, roomId, id);
  await db.delete(rooms).where(eq(rooms.id, roomId));
}

/** Erases what a crash left of an import, a restore or a deletion: now, and from time to time. Returns how to stop. */
export function keepSwept({ database: { db }, settings, logger }: Services): () => Promise<void> {
  async function sweep(idleMs: number): Promise<void> {
    const stale = await db
      .select({ id: rooms.id })
      .from(rooms)
      .where(lt(rooms.hiddenAt, new Date(Date.now() - idleMs)));
    for (const { id } of stale) await eraseRoom(db, id);
  }
  const run = (idleMs: number) =>
    sweep(idleMs).catch((err: unknown) => logger.warn({ err }, 'A sweep failed'));
  // On Postgres another node may be in the middle of an import.
  let sweeping = run(settings.databaseUrl ? SWEEP_EVERY_MS : 0);
  const timer = setInterval(() => {
    sweeping = run(SWEEP_EVERY_MS);
  }, SWEEP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
