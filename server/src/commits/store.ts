import { emptyRoom, evolve, type Outcome, type RoomState, restoreRoom, saveRoom } from '@volya/room';
import type { Game } from '@volya/rules/core';
import { and, asc, desc, eq, gt, lte, max } from 'drizzle-orm';
import type { Database, Queries } from '../database/database';
import { commits, snapshots } from '../database/schema';
import { Batcher } from './batcher';
import { bytesOf, type CommitRow, FORMAT_VERSION, quoteCommandId, readEntries, readEvents } from './commit';

const ROWS_AT_ONCE = 200;
export const SNAPSHOT_EVERY = 200;

export interface Loaded {
  state: RoomState;
  seq: number;
  /** What the room has stored so far. */
  bytes: number;
}

/** What a live room needs of a commit that is in the database. */
export interface Landed extends Outcome {
  seq: number;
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

  constructor({ db, sql }: Database) {
    this.db = db;
    this.batcher = new Batcher(sql);
  }

  /** True once the commit is durable. False if another took its place, or its command is already there. */
  append(row: CommitRow): Promise<boolean> {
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
    for (let last = after; last < upTo; last += ROWS_AT_ONCE) {
      const { seq, memberId, commandId, at, version, events, entries } = commits;
      const rows = await this.db
        .select({ seq, memberId, commandId, at, version, events, entries })
        .from(commits)
        .where(and(eq(commits.roomId, roomId), gt(seq, last), lte(seq, Math.min(last + ROWS_AT_ONCE, upTo))))
        .orderBy(asc(seq));
      yield rows;
      if (rows.length < ROWS_AT_ONCE) return;
    }
  }

  /** Every commit after `seq`, in order. */
  async *after(roomId: string, seq: number): AsyncGenerator<Landed> {
    for await (const rows of this.rows(roomId, seq))
      for (const row of rows)
        yield { seq: row.seq, events: readEvents(row), entries: readEntries(row), bytes: bytesOf(row) };
  }

  /** The room as it stands, or as it stood after a commit. Snapshots that are missing on the way are made again. */
  async load(roomId: string, game: Game, upTo?: number): Promise<Loaded> {
    // A snapshot in another format is passed over, not upgraded: the commits say the same.
    const [snapshot] = await this.db
      .select()
      .from(snapshots)
      .where(
        and(
          eq(snapshots.roomId, roomId),
          eq(snapshots.version, FORMAT_VERSION),
          upTo === undefined ? undefined : lte(snapshots.seq, upTo),
        ),
      )
      .orderBy(desc(snapshots.seq))
      .limit(1);
    let state = snapshot ? restoreRoom(game, JSON.parse(snapshot.state)) : emptyRoom(game);
    let { seq = 0, bytes = 0 } = snapshot ?? {};
    for await (const rows of this.rows(roomId, seq, upTo)) {
      for (const row of rows) {
        state = evolve(state, readEvents(row));
        seq = row.seq;
        bytes += bytesOf(row);
        if (seq % SNAPSHOT_EVERY === 0) bytes += await this.saveSnapshot(roomId, { state, seq, bytes });
      }
    }
    return { state, seq, bytes };
  }

  /** Returns its size. */
  async saveSnapshot(roomId: string, { state, seq, bytes }: Loaded): Promise<number> {
    const json = JSON.stringify(saveRoom(state));
    const saved = { version: FORMAT_VERSION, state: json, bytes: bytes + json.length };
    await this.db
      .insert(snapshots)
      .values({ roomId, seq, ...saved })
      .onConflictDoUpdate({ target: [snapshots.roomId, snapshots.seq], set: saved });
    return json.length;
  }
}
