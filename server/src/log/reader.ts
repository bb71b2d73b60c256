import type { RoomState, StoredEntry } from '@volya/room';
import { and, asc, between, desc, eq, gte, isNotNull, sql } from 'drizzle-orm';
import { entryKey, outlineLevel, readEntries } from '../commits/commit';
import { batchBy, inTurn, runsOf } from '../database/batches';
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
interface Holder {
  key: number;
  seq: number;
  size: number;
}

/** One room's stored log, up to a commit. It filters nothing: all that leaves the server goes through `entryFor`. */
export class LogReader {
  constructor(
    private readonly db: Queries,
    private readonly roomId: string,
    readonly head: number,
    /** The room as it stands, which decides what has been taken back. */
    readonly now: RoomState,
  ) {}

  /** The log as it stood after an earlier commit. */
  asOf(seq: number): LogReader {
    return new LogReader(this.db, this.roomId, Math.min(seq, this.head), this.now);
  }

  /** For each key, the commits that may hold it, the latest first. Their entries are not fetched. */
  private async holdersOf(keys: readonly number[], limit: number | undefined): Promise<Holder[]> {
    if (keys.length === 0) return [];
    // Key by key, and with the room checked outside the offset. Asked in any other way, a planner with no statistics walks the table.
    // The subquery hides how many there are, which behind a pooler keeps the estimate under what Postgres would compile.
    const holders = sql`unnest((select ${`{${[...new Set(keys)]}}`}::int[])) as wanted cross join lateral (
      select * from (
        select seq, room_id, octet_length(entries) as size from commits where entry_keys @> array[wanted] offset 0
      ) as holding where room_id = ${this.roomId} and seq <= ${this.head} order by seq desc limit ${limit ?? null}
    ) as found`;
    return inTurn(this.db, () =>
      this.db
        .select({ key: sql<number>`wanted`, seq: sql<number>`seq`, size: sql<number>`size` })
        .from(holders),
    );
  }

  private async entriesAt(seqs: readonly number[]): Promise<Placed[]> {
    if (seqs.length === 0) return [];
    // One at a time by the primary key, for the same reason.
    const found = sql`unnest(${`{${[...new Set(seqs)]}}`}::int[]) as wanted cross join lateral (
      select seq, version, entries from commits where room_id = ${this.roomId} and seq = wanted offset 0
    ) as found`;
    const rows = await inTurn(this.db, () =>
      this.db
        .select({
          seq: sql<number>`seq`,
          version: sql<number>`version`,
          entries: sql<string | null>`entries`,
        })
        .from(found),
    );
    return rows.flatMap((row) => readEntries(row).map((entry) => ({ seq: row.seq, entry })));
  }

  /** Each of these entries with its latest revision, or with its first version, if it has one. In order, and in batches. */
  private async *latest(ids: readonly string[], revision: boolean): AsyncGenerator<(Placed | undefined)[]> {
    const keyOf = (id: string) => entryKey(this.roomId, id, revision);
    const holders = new Map((await this.holdersOf(ids.map(keyOf), 1)).map((holder) => [holder.key, holder]));
    for (const run of runsOf(ids, (id) => holders.get(keyOf(id))?.size ?? 0)) {
      const stored = await this.entriesAt(run.flatMap((id) => holders.get(keyOf(id))?.seq ?? []));
      const batch: (Placed | undefined)[] = [];
      for (const id of run) {
        const holder = holders.get(keyOf(id));
        let found = stored.find(
          ({ seq, entry }) =>
            seq === holder?.seq && entry.id === id && (entry.revision ?? false) === revision,
        );
        // Another entry has the same key.
        if (holder && !found)
          for await (const [earlier] of this.asOf(holder.seq - 1).latest([id], revision)) found = earlier;
        batch.push(found);
      }
      yield batch;
    }
  }

  /** An entry as it was first made. */
  async first(id: string): Promise<Placed | undefined> {
    for await (const [found] of this.latest([id], false)) return found;
    return undefined;
  }

  /** The commits in which these entries were first made. */
  async firsts(ids: readonly string[]): Promise<Map<string, number>> {
    const seqs = new Map<string, number>();
    for await (const batch of this.latest([...new Set(ids)], false))
      for (const placed of batch) if (placed) seqs.set(placed.entry.id, placed.seq);
    return seqs;
  }

  /** An entry's revisions, oldest first. */
  async *revisionsOf(id: string): AsyncGenerator<Placed> {
    const holders = await this.holdersOf([entryKey(this.roomId, id, true)], undefined);
    for (const run of runsOf(holders.reverse(), ({ size }) => size))
      yield* (await this.entriesAt(run.map(({ seq }) => seq)))
        .filter(({ entry }) => entry.id === id && entry.revision)
        .sort((a, b) => a.seq - b.seq);
  }

  /** Each entry in its place, but as it now stands. In batches, since a small entry may have grown large. */
  async *revised(placed: readonly Placed[]): AsyncGenerator<Placed[]> {
    let done = 0;
    for await (const revisions of this.latest(
      placed.map(({ entry }) => entry.id),
      true,
    )) {
      yield placed
        .slice(done, done + revisions.length)
        .map(({ seq, entry }, index) => ({ seq, entry: revisions[index]?.entry ?? entry }));
      done += revisions.length;
    }
  }

  /** Those of these entries that there are, as they now stand, in batches. */
  async *current(ids: readonly string[]): AsyncGenerator<StoredEntry[]> {
    for await (const firsts of this.latest([...new Set(ids)], false))
      for await (const batch of this.revised(firsts.filter((placed) => placed !== undefined)))
        yield batch.map(({ entry }) => entry);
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
    const order = (backwards ? desc : asc)(commits.seq);
    const { fits, ifFits } = batchBy(order, commits.entries);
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
        .select({ seq: commits.seq, version: commits.version, fits, entries: ifFits(commits.entries) })
        .from(commits)
        .where(
          and(
            eq(commits.roomId, this.roomId),
            between(commits.seq, first, last),
            outline ? gte(commits.outline, outline) : isNotNull(commits.entries),
          ),
        )
        .orderBy(order);
      const found = await inTurn(this.db, () => (outline ? query.limit(limit) : query));
      const rows = found.filter((row) => row.fits);
      yield rows
        .filter(({ entries }) => mayHold?.(entries ?? '') ?? true)
        .flatMap((row) => {
          const entries = readEntries(row).filter((entry) => outlineLevel(entry) >= (outline ?? 0));
          return (backwards ? entries.reverse() : entries).map((entry) => ({ seq: row.seq, entry }));
        });
      const isCut = rows.length < found.length || (outline !== undefined && rows.length === limit);
      const reached = (isCut && rows.at(-1)?.seq) || (backwards ? first : last);
      if (backwards) high = reached - 1;
      else low = reached + 1;
    }
  }
}
