import type { LogEntry, LogPage, Viewer } from '@volya/protocol';
import { entryFor, type StoredEntry } from '@volya/room';
import { refuse } from '@volya/rules/core';
import { and, arrayOverlaps, desc, eq, isNotNull, lte } from 'drizzle-orm';
import { readEntries } from '../commits/commit';
import type { Queries } from '../database/database';
import { commits } from '../database/schema';

export interface PageRequest {
  /** The id of an entry that the viewer can see. The page ends just before it. */
  before?: string | undefined;
  limit: number;
  /** The last commit to read from. */
  head: number;
  maxBytes?: number;
}

const columns = { seq: commits.seq, version: commits.version, entries: commits.entries };

/** Where an entry is. One that the viewer may not see is refused just as one that does not exist. */
async function locate(db: Queries, roomId: string, viewer: Viewer, id: string) {
  // The room is checked here, not in the query, or a planner with no statistics walks the whole room.
  const rows = await db
    .select({ ...columns, roomId: commits.roomId })
    .from(commits)
    .where(arrayOverlaps(commits.entryIds, [id]));
  const row = rows.find((each) => each.roomId === roomId) ?? refuse('noSuchEntry');
  const entries = readEntries(row);
  const index = entries.findIndex((entry) => entry.id === id && entryFor(entry, viewer));
  return index === -1 ? refuse('noSuchEntry') : { seq: row.seq, earlier: entries.slice(0, index) };
}

async function* newestFirst(
  db: Queries,
  roomId: string,
  from: number,
  rowsAtOnce: number,
): AsyncGenerator<StoredEntry> {
  for (let seq = from; seq > 0; ) {
    const rows = await db
      .select(columns)
      .from(commits)
      .where(and(eq(commits.roomId, roomId), lte(commits.seq, seq), isNotNull(commits.entries)))
      .orderBy(desc(commits.seq))
      .limit(rowsAtOnce);
    for (const row of rows) yield* readEntries(row).reverse();
    seq = rows.length < rowsAtOnce ? 0 : (rows.at(-1)?.seq ?? 0) - 1;
  }
}

/** A page of the log as this viewer may read it, oldest first. */
export async function readPage(
  db: Queries,
  roomId: string,
  viewer: Viewer,
  request: PageRequest,
): Promise<LogPage> {
  const cursor = request.before === undefined ? undefined : await locate(db, roomId, viewer, request.before);
  async function* candidates() {
    if (cursor) yield* cursor.earlier.reverse();
    yield* newestFirst(db, roomId, cursor ? cursor.seq - 1 : request.head, request.limit + 1);
  }

  const entries: LogEntry[] = [];
  let bytes = 0;
  for await (const stored of candidates()) {
    const entry = entryFor(stored, viewer);
    if (!entry) continue;
    bytes += request.maxBytes ? Buffer.byteLength(JSON.stringify(entry)) + 1 : 0;
    const oldest = entries.at(-1);
    const isFull =
      entries.length === request.limit || bytes >= (request.maxBytes ?? Number.POSITIVE_INFINITY);
    if (isFull && oldest) return { entries: entries.reverse(), before: oldest.id };
    entries.push(entry);
  }
  return { entries: entries.reverse(), before: null };
}
