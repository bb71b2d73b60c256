import { emptyRoom, evolve, type Outcome, type RoomState, restoreRoom, saveRoom } from '@volya/room';
import type { Game } from '@volya/rules/core';
import { and, asc, desc, eq, gt, lte } from 'drizzle-orm';
import type { Database } from '../database/database';
import { commits, snapshots } from '../database/schema';
import { Batcher } from './batcher';
import { type Commit, FORMAT_VERSION, quoteCommandId, readEntries, readEvents, toRow } from './commit';

const ROWS_AT_ONCE = 500;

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

  /** Every commit after `seq`, in order. */
  async *after(roomId: string, seq: number): AsyncGenerator<Outcome & { seq: number }> {
    for (let last = seq, more = true; more; ) {
      const rows = await this.db
        .select({
          seq: commits.seq,
          version: commits.version,
          events: commits.events,
          entries: commits.entries,
        })
        .from(commits)
        .where(and(eq(commits.roomId, roomId), gt(commits.seq, last), lte(commits.seq, last + ROWS_AT_ONCE)))
        .orderBy(asc(commits.seq));
      for (const row of rows) yield { seq: row.seq, events: readEvents(row), entries: readEntries(row) };
      last += ROWS_AT_ONCE;
      more = rows.length === ROWS_AT_ONCE;
    }
  }

  async load(roomId: string, game: Game): Promise<{ state: RoomState; seq: number }> {
    // A snapshot in another format is passed over, not upgraded: the commits say the same.
    const [snapshot] = await this.db
      .select()
      .from(snapshots)
      .where(and(eq(snapshots.roomId, roomId), eq(snapshots.version, FORMAT_VERSION)))
      .orderBy(desc(snapshots.seq))
      .limit(1);
    let state = snapshot ? restoreRoom(game, JSON.parse(snapshot.state)) : emptyRoom(game);
    let seq = snapshot?.seq ?? 0;
    for await (const commit of this.after(roomId, seq)) {
      state = evolve(state, commit.events);
      seq = commit.seq;
    }
    return { state, seq };
  }

  async saveSnapshot(roomId: string, seq: number, state: RoomState): Promise<void> {
    await this.db
      .insert(snapshots)
      .values({ roomId, seq, version: FORMAT_VERSION, state: JSON.stringify(saveRoom(state)) })
      .onConflictDoNothing();
  }
}
