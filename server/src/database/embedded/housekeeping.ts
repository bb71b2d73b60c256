import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import type { Sql } from 'postgres';
import { every } from '../../every';
import { freeBytesIn, hasSpaceIn, RESERVE_BYTES } from './space';

const TICK_MS = 500;
/** A checkpoint holds up every table for as long as it takes to flush what this much log has changed. */
const CHECKPOINT_AFTER_BYTES = 8 * MB;
const CHECKPOINTS_A_VACUUM = 4;
/** Rewriting the tables holds everyone up, so it waits for this much quiet for each megabyte of them, and for one tick at least. */
const QUIET_MS_A_MB = 1000;

/** A rewrite that found no room is tried again after this long. */
const RETRY_TICKS = 120;
/** Each with the columns that may be stored apart from their rows. Smallest first: each that is rewritten makes room for the next. */
const TABLES: Record<string, string[]> = {
  rooms: [],
  invites: [],
  seats: [],
  read_marks: [],
  errands: ['target', 'notes'],
  search_blocks: ['words'],
  picture_chunks: ['bytes'],
  snapshot_parts: ['content'],
  commits: ['events', 'entries'],
};

/**
 * PGlite has no background processes, so this does their work: checkpoints, which let the write-ahead log be dropped, and vacuums.
 * After a room is erased it also rewrites the tables, since until then the room is still in their files.
 */
export function keepHouse(
  sql: Sql,
  folder: string,
  syncs: () => number,
  onFailure: (error: unknown) => void = () => {},
) {
  // On the disk, so that a crash does not forget it.
  const rewriteDue = join(folder, 'rewrite-due');
  let [isRewriteDue, erasures, restingTicks] = [existsSync(rewriteDue), 0, 0];
  let [seenSyncs, quietTicks, checkpoints] = [syncs(), isRewriteDue ? Number.POSITIVE_INFINITY : 0, 0];

  const figure = async (query: PromiseLike<{ figure: string }[]>) => Number((await query)[0]?.figure);
  const sizeOfAll = () =>
    figure(
      sql`select sum(pg_total_relation_size(name)) as figure from unnest(${Object.keys(TABLES)}::text[]) as name`,
    );

  /** Merely reading a page may copy it to the log, so a rewrite takes twice what it keeps. */
  async function hasRoomToRewrite(table: string, columns: string[]): Promise<boolean> {
    let bytes = await figure(sql`select pg_relation_size(${table}) + pg_indexes_size(${table}) as figure`);
    const fits = () => freeBytesIn(folder) > RESERVE_BYTES / 2 + 2 * bytes;
    for (const column of columns)
      if (fits())
        bytes += await figure(sql`select sum(pg_column_size(${sql(column)})) as figure from ${sql(table)}`);
    return fits();
  }

  async function checkpointIfDue(): Promise<void> {
    const logged = await figure(
      sql`select pg_current_wal_lsn() - redo_lsn as figure from pg_control_checkpoint()`,
    );
    if (logged < CHECKPOINT_AFTER_BYTES) return;
    // The tables whose rows come and go.
    if (++checkpoints % CHECKPOINTS_A_VACUUM === 0 && hasSpaceIn(folder))
      await sql`vacuum snapshot_parts, errands, read_marks`;
    await sql`checkpoint`;
  }

  async function rewrite(): Promise<void> {
    const before = erasures;
    let isWhole = true;
    for (const [table, columns] of Object.entries(TABLES)) {
      if (await hasRoomToRewrite(table, columns)) await sql`vacuum full ${sql(table)}`;
      else isWhole = false;
      await checkpointIfDue();
    }
    // The log's present file holds the room too.
    await sql`select pg_switch_wal()`;
    await sql`checkpoint`;
    if (erasures !== before) return;
    [isRewriteDue, restingTicks] = [!isWhole, isWhole ? 0 : RETRY_TICKS];
    if (isWhole) rmSync(rewriteDue, { force: true });
    else
      onFailure(new Error('The disk has no room to rewrite the tables, so a deleted room is still in them.'));
  }

  const hasElbowRoom = () => freeBytesIn(folder) > RESERVE_BYTES / 3;

  /** On a full disk there is no play to wait for. */
  const isQuietEnough = async () =>
    !hasSpaceIn(folder) || ++quietTicks * TICK_MS >= (QUIET_MS_A_MB * (await sizeOfAll())) / MB;

  async function tick(): Promise<void> {
    if (!hasElbowRoom()) return;
    if (syncs() !== seenSyncs) {
      [seenSyncs, quietTicks] = [syncs(), 0];
      await checkpointIfDue();
    } else if (isRewriteDue && --restingTicks < 0 && (await isQuietEnough())) await rewrite();
  }

  const stopTicking = every(TICK_MS, () => tick().catch(onFailure));

  return {
    /** Deleting writes as much log as it deletes, so each part waits for the log of the last to be dropped. */
    async beforeErasing(): Promise<void> {
      const isTight = () => freeBytesIn(folder) < RESERVE_BYTES / 2;
      // However little has been logged, it may have begun a new file, and only a checkpoint drops the old one.
      if (hasElbowRoom()) await (isTight() ? sql`checkpoint` : checkpointIfDue());
      if (isTight()) refuse('diskFull');
    },
    erased(): void {
      [isRewriteDue, erasures, restingTicks] = [true, erasures + 1, 0];
      if (freeBytesIn(folder) > 0) writeFileSync(rewriteDue, '');
    },
    async finish(): Promise<void> {
      await stopTicking();
      if (isRewriteDue && hasElbowRoom()) await rewrite().catch(onFailure);
    },
  };
}
