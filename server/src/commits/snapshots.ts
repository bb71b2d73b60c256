import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { type RoomState, restoreRoom, type SavedRoom, TABLES, type TableName } from '@volya/room';
import type { Game } from '@volya/rules/core';
import { and, desc, eq, gt, lt, lte } from 'drizzle-orm';
import { inTurn, runsOf } from '../database/batches';
import type { Queries } from '../database/database';
import { snapshotParts } from '../database/schema';
import { FORMAT_VERSION } from './commit';
import { WrittenBytes } from './written-bytes';

/** Commits, at the least. */
export const SNAPSHOT_EVERY = 200;
/** So many bytes of commits are slow enough to read again, however few they are. */
const OR_EVERY_BYTES = 4 * 1024 * 1024;
/** An old snapshot is kept only if the history since the one before is this many times its size. */
const THINNED_TO = 8;

/** A room after one of its commits. */
export interface Standing {
  state: RoomState;
  seq: number;
  history: WrittenBytes;
}

/** When the last snapshot was, and its size as JSON. */
export interface Mark {
  seq: number;
  bytes: number;
  size: number;
}

export const NO_MARK: Mark = { seq: 0, bytes: 0, size: 0 };

/** A large room has fewer, so that they never cost much more to write than its commits. */
export function isDue(last: Mark, { seq, history }: Standing, every = SNAPSHOT_EVERY): boolean {
  const grown = history.total - last.bytes;
  return grown >= last.size / 2 && (seq - last.seq >= every || grown >= OR_EVERY_BYTES);
}

interface Head extends Mark {
  parts: number;
  stored: number;
  history: ReturnType<WrittenBytes['toJSON']>;
}

const packed = (json: string) => promisify(gzip)(json, { level: 3 });
const unpacked = <Content>(content: Buffer): Content => JSON.parse(gunzipSync(content).toString());

async function headsOf(
  db: Queries,
  roomId: string,
  upTo: number | undefined,
  count: number,
): Promise<Head[]> {
  const { seq, part, version, content } = snapshotParts;
  const rows = await inTurn(db, () =>
    db
      .select({ content })
      .from(snapshotParts)
      // One in another format is passed over, not upgraded: the commits say the same.
      .where(
        and(
          eq(snapshotParts.roomId, roomId),
          eq(part, 0),
          eq(version, FORMAT_VERSION),
          upTo === undefined ? undefined : lte(seq, upTo),
        ),
      )
      .orderBy(desc(seq))
      .limit(count),
  );
  return rows.map((row) => unpacked<Head>(row.content));
}

/** The latest snapshot up to a commit, if there is a whole one that is later than `after`. */
export async function readSnapshot(
  db: Queries,
  roomId: string,
  game: Game,
  { after, upTo }: { after: number; upTo: number | undefined },
): Promise<(Standing & { mark: Mark }) | undefined> {
  const [head] = await headsOf(db, roomId, upTo, 1);
  if (!head || head.seq <= after) return undefined;
  const saved: SavedRoom = {};
  for (let part = 1; part <= head.parts; part++) {
    const [row] = await inTurn(db, () =>
      db
        .select({ content: snapshotParts.content })
        .from(snapshotParts)
        .where(
          and(
            eq(snapshotParts.roomId, roomId),
            eq(snapshotParts.seq, head.seq),
            eq(snapshotParts.part, part),
          ),
        ),
    );
    // It has just been thinned out.
    if (!row) return readSnapshot(db, roomId, game, { after, upTo: head.seq - 1 });
    for (const [table, id, record] of unpacked<[TableName, string, unknown][]>(row.content)) {
      saved[table] ??= [];
      saved[table].push([id, record]);
    }
  }
  return {
    state: restoreRoom(game, saved),
    seq: head.seq,
    history: new WrittenBytes(head.history),
    mark: head,
  };
}

function* recordsOf(state: RoomState): Generator<string> {
  for (const table of TABLES)
    for (const [id, record] of state[table]) yield JSON.stringify([table, id, record]);
}

/** Deletes the snapshot before the newest unless it has earned its place, and whatever a crash or another format left. */
async function thin(db: Queries, roomId: string, newest: number): Promise<void> {
  const [, last, earlier] = await headsOf(db, roomId, newest, 3);
  const isKept = last && last.bytes - (earlier?.bytes ?? 0) >= THINNED_TO * last.stored;
  const { seq } = snapshotParts;
  const kept = (isKept ? last : earlier)?.seq ?? 0;
  await inTurn(db, () =>
    db.delete(snapshotParts).where(and(eq(snapshotParts.roomId, roomId), lt(seq, newest), gt(seq, kept))),
  );
}

/** Stores one, a part at a time. */
export async function saveSnapshot(
  db: Queries,
  roomId: string,
  { state, seq, history }: Standing,
): Promise<Mark> {
  const head: Head = { seq, bytes: history.total, history: history.toJSON(), size: 0, parts: 0, stored: 0 };
  async function store(part: number, json: string): Promise<void> {
    const row = { version: FORMAT_VERSION, content: await packed(json) };
    head.stored += row.content.length;
    await inTurn(db, () =>
      db
        .insert(snapshotParts)
        .values({ roomId, seq, part, ...row })
        .onConflictDoUpdate({
          target: [snapshotParts.roomId, snapshotParts.seq, snapshotParts.part],
          set: row,
        }),
    );
  }
  for (const records of runsOf(recordsOf(state), ({ length }) => length)) {
    const json = `[${records.join()}]`;
    head.size += json.length;
    await store(++head.parts, json);
  }
  await store(0, JSON.stringify(head));
  await thin(db, roomId, seq);
  return head;
}
