import { emptyRoom, evolve, type Outcome, type RoomState, restoreRoom, saveRoom } from '@volya/room';
import type { Game } from '@volya/rules/core';
import { and, asc, desc, eq, gt, lte } from 'drizzle-orm';
import type { Database } from '../database/database';
import { commits, snapshots } from '../database/schema';
import { Batcher } from './batcher';
import { type Commit, FORMAT_VERSION, quoteCommandId, readEntries, readEvents, toRow } from './commit';

const ROWS_AT_ONCE = 200;
export const SNAPSHOT_EVERY = 200;

/** A room's commits, and the snapshots that spare reading them all. */
export class CommitStore {
  private readonly batcher: Batcher;
  private readonly db: Database['db'];

  constructor({ db, sql }: Database) {
    this.db = db;
    this.batcher = new Batcher(sql);
  }

  /** True once the commit is durable. False if another took its place, or its command is already there. */
  append(commit: Commit): Promise<boolean> {
    return this.batcher.insert(toRow(commit));
  }

  async hasCommand(roomId: string, memberId: string, commandId: string): Promise<boolean> {
    const found = await this.db
      .select({ seq: commits.seq })
      .from(commits)
      .where(
        and(
          eq(commits.roomId, roomId),
          eq(commits.memberId, memberId),
          eq(commits.commandId, quoteCommandId(commandId)),
        ),
      );
    return found.length > 0;
  }

  /** The rows after one commit and up to another, in order and in batches. */
  async *rows(roomId: string, after: number, upTo = Number.POSITIVE_INFINITY) {
    for (let last = after; last < upTo; last += ROWS_AT_ONCE) {
      const { seq, memberId, at, version, events, entries } = commits;
      const rows = await this.db
        .select({ seq, memberId, at, version, events, entries })
        .from(commits)
        .where(and(eq(commits.roomId, roomId), gt(seq, last), lte(seq, Math.min(last + ROWS_AT_ONCE, upTo))))
        .orderBy(asc(seq));
      yield rows;
      if (rows.length < ROWS_AT_ONCE) return;
    }
  }

  /** Every commit after `seq`, in order. */
  async *after(roomId: string, seq: number): AsyncGenerator<Outcome & { seq: number }> {
    for await (const rows of this.rows(roomId, seq))
      for (const row of rows) yield { seq: row.seq, events: readEvents(row), entries: readEntries(row) };
  }

  /** The room as it stands, or as it stood after a commit. Snapshots that are missing on the way are made again. */
  async load(roomId: string, game: Game, upTo?: number): Promise<{ state: RoomState; seq: number }> {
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
    let seq = snapshot?.seq ?? 0;
    for await (const rows of this.rows(roomId, seq, upTo)) {
      for (const row of rows) {
        state = evolve(state, readEvents(row));
        seq = row.seq;
        if (seq % SNAPSHOT_EVERY === 0) await this.saveSnapshot(roomId, seq, state);
      }
    }
    return { state, seq };
  }

  async saveSnapshot(roomId: string, seq: number, state: RoomState): Promise<void> {
    const saved = { version: FORMAT_VERSION, state: JSON.stringify(saveRoom(state)) };
    await this.db
      .insert(snapshots)
      .values({ roomId, seq, ...saved })
      .onConflictDoUpdate({ target: [snapshots.roomId, snapshots.seq], set: saved });
  }
}
