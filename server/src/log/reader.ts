import type { StoredEntry } from '@volya/room';
import { and, arrayOverlaps, desc, eq, isNotNull, lte } from 'drizzle-orm';
import { readEntries } from '../commits/commit';
import type { Queries } from '../database/database';
import { commits } from '../database/schema';

export interface Placed {
  seq: number;
  entry: StoredEntry;
}

const columns = { seq: commits.seq, version: commits.version, entries: commits.entries };

/** One room's stored log, up to a commit. It filters nothing: all that leaves the server goes through `entryFor`. */
export class LogReader {
  constructor(
    private readonly db: Queries,
    private readonly roomId: string,
    readonly head: number,
  ) {}

  /** Every version of these entries, oldest first. */
  async versions(ids: readonly string[], { revisionsOnly = false } = {}): Promise<Placed[]> {
    if (ids.length === 0) return [];
    // The room is checked below, not in the query, or a planner with no statistics walks the whole room.
    const rows = await this.db
      .select({ ...columns, roomId: commits.roomId })
      .from(commits)
      .where(
        and(arrayOverlaps(commits.entryIds, [...ids]), revisionsOnly ? eq(commits.revises, true) : undefined),
      );
    const wanted = new Set(ids);
    return rows
      .filter(({ roomId, seq }) => roomId === this.roomId && seq <= this.head)
      .sort((a, b) => a.seq - b.seq)
      .flatMap((row) =>
        readEntries(row).flatMap((entry) => (wanted.has(entry.id) ? { seq: row.seq, entry } : [])),
      );
  }

  /** These entries as they now stand. */
  async current(ids: readonly string[]): Promise<StoredEntry[]> {
    return [...new Map((await this.versions(ids)).map(({ entry }) => [entry.id, entry])).values()];
  }

  /** Each entry, with its latest revision in its place if it has one. */
  async revised(entries: readonly StoredEntry[]): Promise<StoredEntry[]> {
    const revisions = await this.versions(
      entries.map(({ id }) => id),
      { revisionsOnly: true },
    );
    const latest = new Map(revisions.map(({ entry }) => [entry.id, entry]));
    return entries.map((entry) => latest.get(entry.id) ?? entry);
  }

  /** Entries as they were first made, newest first from a commit, in batches. */
  async *backwards(from: number, rowsAtOnce: number): AsyncGenerator<StoredEntry[]> {
    for (let seq = Math.min(from, this.head); seq > 0; ) {
      const rows = await this.db
        .select(columns)
        .from(commits)
        .where(and(eq(commits.roomId, this.roomId), lte(commits.seq, seq), isNotNull(commits.entries)))
        .orderBy(desc(commits.seq))
        .limit(rowsAtOnce);
      yield rows.flatMap((row) => readEntries(row).reverse()).filter(({ revision }) => !revision);
      seq = rows.length < rowsAtOnce ? 0 : (rows.at(-1)?.seq ?? 0) - 1;
    }
  }
}
