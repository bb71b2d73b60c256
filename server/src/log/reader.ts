import type { StoredEntry } from '@volya/room';
import { and, asc, between, desc, eq, gte, isNotNull, sql } from 'drizzle-orm';
import { entryKey, outlineLevel, readEntries } from '../commits/commit';
import type { Queries } from '../database/database';
import { commits } from '../database/schema';

export interface Placed {
  seq: number;
  entry: StoredEntry;
}

interface Walk {
  /** The earliest and the latest commit to read. */
  from: number;
  to: number;
  backwards?: boolean;
  /** How many commits to read at first. Each batch is larger than the last, up to a bound. */
  rowsAtOnce?: number;
  /** Only entries of this level of the table of contents, or a higher one. */
  outline?: number;
  /** Sees a commit's entries as stored, and may spare parsing them. */
  mayHold?: ((json: string) => boolean) | undefined;
}

const MAX_ROWS_AT_ONCE = 200;
const columns = { seq: commits.seq, version: commits.version, entries: commits.entries };

/** One room's stored log, up to a commit. It filters nothing: all that leaves the server goes through `entryFor`. */
export class LogReader {
  constructor(
    private readonly db: Queries,
    private readonly roomId: string,
    readonly head: number,
  ) {}

  /** The log as it stood after an earlier commit. */
  asOf(seq: number): LogReader {
    return new LogReader(this.db, this.roomId, Math.min(seq, this.head));
  }

  /** These entries as they were first made, or their revisions, or both. Oldest first. */
  async versions(ids: readonly string[], which: 'first' | 'revised' | 'all'): Promise<Placed[]> {
    if (ids.length === 0) return [];
    const kinds = { first: [false], revised: [true], all: [false, true] }[which];
    const keys = ids.flatMap((id) => kinds.map((revision) => entryKey(this.roomId, id, revision)));
    // Key by key, and with the room checked below. Asked in any other way, a planner with no statistics walks the table.
    // The order keeps it from merging the two queries into one.
    const found = this.db
      .select({ ...columns, roomId: commits.roomId })
      .from(commits)
      .where(sql`${commits.entryKeys} @> array[wanted]`)
      .orderBy(commits.seq)
      .as('found');
    const rows = await this.db
      .select({ seq: found.seq, version: found.version, entries: found.entries, roomId: found.roomId })
      .from(sql`unnest(${`{${keys}}`}::int[]) as wanted`)
      .crossJoinLateral(found);
    const wanted = new Set(ids);
    const ours = rows.filter(({ roomId, seq }) => roomId === this.roomId && seq <= this.head);
    return [...new Map(ours.map((row) => [row.seq, row])).values()]
      .sort((a, b) => a.seq - b.seq)
      .flatMap((row) => readEntries(row).map((entry) => ({ seq: row.seq, entry })))
      .filter(({ entry }) => wanted.has(entry.id) && kinds.includes(entry.revision ?? false));
  }

  /** These entries as they now stand. */
  async current(ids: readonly string[]): Promise<StoredEntry[]> {
    return [...new Map((await this.versions(ids, 'all')).map(({ entry }) => [entry.id, entry])).values()];
  }

  /** Each entry in its place, but as it now stands. */
  async revised(placed: readonly Placed[]): Promise<Placed[]> {
    const revisions = await this.versions(
      placed.map(({ entry }) => entry.id),
      'revised',
    );
    const latest = new Map(revisions.map(({ entry }) => [entry.id, entry]));
    return placed.map(({ seq, entry }) => ({ seq, entry: latest.get(entry.id) ?? entry }));
  }

  /** Entries and revisions as they were stored, in batches of whole commits. */
  async *walk({
    from,
    to,
    backwards = false,
    rowsAtOnce = MAX_ROWS_AT_ONCE,
    outline,
    mayHold,
  }: Walk): AsyncGenerator<Placed[]> {
    let [low, high] = [from, Math.min(to, this.head)];
    for (
      let limit = rowsAtOnce;
      low <= high;
      limit = Math.max(limit, Math.min(2 * limit, MAX_ROWS_AT_ONCE))
    ) {
      // A window, and not a limit: with no statistics the planner would sort the whole room to find the first rows.
      const [first, last] = outline
        ? [low, high]
        : backwards
          ? [Math.max(low, high - limit + 1), high]
          : [low, Math.min(high, low + limit - 1)];
      const query = this.db
        .select(columns)
        .from(commits)
        .where(
          and(
            eq(commits.roomId, this.roomId),
            between(commits.seq, first, last),
            outline ? gte(commits.outline, outline) : isNotNull(commits.entries),
          ),
        )
        .orderBy((backwards ? desc : asc)(commits.seq));
      const rows = await (outline ? query.limit(limit) : query);
      yield rows
        .filter(({ entries }) => mayHold?.(entries ?? '') ?? true)
        .flatMap((row) => {
          const entries = readEntries(row).filter((entry) => outlineLevel(entry) >= (outline ?? 0));
          return (backwards ? entries.reverse() : entries).map((entry) => ({ seq: row.seq, entry }));
        });
      const reached = (outline && rows.length === limit && rows.at(-1)?.seq) || (backwards ? first : last);
      if (backwards) high = reached - 1;
      else low = reached + 1;
    }
  }
}
