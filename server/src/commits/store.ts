import { emptyRoom, evolveAll, type Outcome, type RoomState } from '@volya/room';
import type { Game } from '@volya/rules/core';
import { and, asc, eq, gt, lte, max } from 'drizzle-orm';
import { batchBy, inTurn } from '../database/batches';
import type { Database, Queries } from '../database/database';
import { commits } from '../database/schema';
import { Batcher } from './batcher';
import { bytesOf, type CommitRow, quoteCommandId, readEntries, readEvents } from './commit';
import { isDue, type Mark, NO_MARK, readSnapshot, type Standing, saveSnapshot } from './snapshots';
import { WrittenBytes } from './written-bytes';

const ROWS_AT_ONCE = 200;

export interface Loaded extends Standing {
  mark: Mark;
}

/** What a live room needs of a commit that is in the database. */
export interface Landed extends Outcome {
  seq: number;
  memberId: string;
  bytes: number;
}

/** The number of a room's latest commit, or 0. */
export async function lastSeqOf(db: Queries, roomId: string): Promise<number> {
  const [last] = await db
    .select({ seq: max(commits.seq) })
    .from(commits)
    .where(eq(commits.roomId, roomId));
  return last?.seq ?? 0;
}

/** A room's commits, and the snapshots that spare reading them all. */
export class CommitStore {
  private readonly batcher: Batcher;
  private readonly db: Queries;

  constructor(private readonly database: Database) {
    this.db = database.db;
    this.batcher = new Batcher(database.sql);
  }

  /** True once the commit is durable. False if another took its place, or its command is already there. */
  append(row: CommitRow): Promise<boolean> {
    this.database.requireSpace();
    return this.batcher.insert(row);
  }

  async seqOfCommand(roomId: string, memberId: string, commandId: string): Promise<number | null> {
    const [found] = await this.db
      .select({ seq: commits.seq })
      .from(commits)
      .where(
        and(
          eq(commits.roomId, roomId),
          eq(commits.memberId, memberId),
          eq(commits.commandId, quoteCommandId(commandId)),
        ),
      );
    return found?.seq ?? null;
  }

  /** The rows after one commit and up to another, in order and in batches. */
  async *rows(roomId: string, after: number, upTo = Number.POSITIVE_INFINITY) {
    const { seq, memberId, commandId, at, version, events, entries } = commits;
    const { fits, ifFits } = batchBy(seq, events, entries);
    for (let last = after; last < upTo; ) {
      const window = and(
        eq(commits.roomId, roomId),
        gt(seq, last),
        lte(seq, Math.min(last + ROWS_AT_ONCE, upTo)),
      );
      const found = await inTurn(this.db, () =>
        this.db
          .select({
            seq,
            memberId,
            commandId,
            at,
            version,
            fits,
            events: ifFits(events),
            entries: ifFits(entries),
          })
          .from(commits)
          .where(window)
          .orderBy(asc(seq)),
      );
      const rows = found.flatMap(({ fits, ...row }) => (fits ? row : []));
      const isLast = found.length < ROWS_AT_ONCE && rows.length === found.length;
      last += rows.length;
      yield rows;
      if (isLast) return;
    }
  }

  /** Every commit after `seq`, in order. */
  async *after(roomId: string, seq: number): AsyncGenerator<Landed> {
    for await (const rows of this.rows(roomId, seq))
      for (const row of rows)
        yield {
          seq: row.seq,
          memberId: row.memberId,
          events: readEvents(row),
          entries: readEntries(row),
          bytes: bytesOf(row),
        };
  }

  /** The room as it stands. Snapshots that are missing on the way are made again. */
  async load(roomId: string, game: Game): Promise<Loaded> {
    const loaded = (await readSnapshot(this.db, roomId, game, { after: 0, upTo: undefined })) ?? {
      state: emptyRoom(game),
      seq: 0,
      history: new WrittenBytes(),
      mark: NO_MARK,
    };
    for await (const rows of this.rows(roomId, loaded.seq)) {
      loaded.state = evolveAll(loaded.state, rows.map(readEvents));
      loaded.seq += rows.length;
      for (const row of rows) loaded.history.add(row.memberId, bytesOf(row));
      loaded.mark = await this.keepSnapshot(roomId, loaded, loaded.mark);
    }
    return loaded;
  }

  /** The room as it stood after a commit. `known` is how it stood after some other, which may be nearer than any snapshot. */
  async stateAt(
    roomId: string,
    game: Game,
    upTo: number,
    known?: Pick<Standing, 'state' | 'seq'>,
  ): Promise<RoomState> {
    const start = known && known.seq <= upTo ? known : { state: emptyRoom(game), seq: 0 };
    let { state, seq } = (await readSnapshot(this.db, roomId, game, { after: start.seq, upTo })) ?? start;
    for await (const rows of this.rows(roomId, seq, upTo)) state = evolveAll(state, rows.map(readEvents));
    return state;
  }

  /** Saves a snapshot if one is due and there is room for it. Returns the mark of the latest. */
  async keepSnapshot(roomId: string, standing: Standing, last: Mark, every?: number): Promise<Mark> {
    return isDue(last, standing, every) && this.database.hasSpace()
      ? saveSnapshot(this.db, roomId, standing)
      : last;
  }
}
