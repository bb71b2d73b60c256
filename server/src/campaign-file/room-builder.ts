import { inMegabytes, LIMITS } from '@volya/protocol';
import { growthBy, type RoomState, Vetter } from '@volya/room';
import { type Game, refuse } from '@volya/rules/core';
import { bytesOf, type CommitRow, FORMAT_VERSION, toRow } from '../commits/commit';
import { insertRows } from '../commits/insert';
import { NO_MARK } from '../commits/snapshots';
import { upgradeEvents } from '../commits/upgrade';
import { WrittenBytes } from '../commits/written-bytes';
import { inTurn, runsOf } from '../database/batches';
import { quotaOf, TRICKLE } from '../limits/quota';
import { CHUNK_BYTES, writeChunk } from '../pictures/chunks';
import { isWebp } from '../pictures/formats';
import { hideRoom } from '../rooms/stored';
import type { Services } from '../services';
import type { CampaignLine } from './format';

/** What a few days' play adds to a full room. */
const SLACK_BYTES = 8 * TRICKLE.bytesADay;

/** Or the sweep would take a long import for a dead one. */
const TOUCH_EVERY_MS = 60_000;
/** Commits. Fewer snapshots than play leaves, since they would be a fifth of the work. */
const SNAPSHOT_EVERY = 600;

const damaged = (problem: string) => refuse('fileDamaged', { problem });

/** Fills a hidden room from a campaign file's lines, in statements short enough to hold up no other room. */
export class RoomBuilder {
  private readonly vetter: Vetter;
  private readonly pictureBytes = new Map<string, number>();
  private rows: CommitRow[] = [];
  private storing = Promise.resolve();
  private touchedAt = Date.now();
  private seq = 0;
  private readonly history = new WrittenBytes();
  private mark = NO_MARK;
  private readonly stored = { contents: 0, pictures: 0 };
  private readonly quota: ReturnType<typeof quotaOf>;

  constructor(
    private readonly services: Services,
    private readonly roomId: string,
    game: Game,
  ) {
    this.vetter = new Vetter(game);
    this.quota = quotaOf(services.settings);
  }

  async add(line: CampaignLine): Promise<void> {
    if (line.type === 'commit') await this.addCommit(line);
    if (line.type === 'picture') await this.addChunk(line.id, Buffer.from(line.bytes, 'base64'));
  }

  /** Starts to store what has been added, once the batch before it is stored. So the database works while the next is read. */
  async flush(): Promise<void> {
    await this.storing;
    this.storing = this.store(this.rows.splice(0));
    // Its failure is met by whoever waits for it next.
    this.storing.catch(() => {});
  }

  /** Resolves when no statement of its own is under way, and rejects if the last one failed. */
  idle(): Promise<void> {
    return this.storing;
  }

  private async store(batch: CommitRow[]): Promise<void> {
    const { db, sql, requireSpace } = this.services.database;
    requireSpace();
    for (const rows of runsOf(batch, bytesOf))
      await inTurn(db, () => insertRows(sql, rows, { unsynced: true }));
    if (Date.now() - this.touchedAt < TOUCH_EVERY_MS) return;
    this.touchedAt = Date.now();
    await hideRoom(db, this.roomId);
  }

  finish(): RoomState {
    const { state } = this.vetter;
    for (const { id, bytes } of state.pictures.values())
      if (this.pictureBytes.get(id) !== bytes) damaged(`picture ${id}`);
    return state;
  }

  private async addCommit({
    memberId,
    at,
    version,
    ...commit
  }: Extract<CampaignLine, { type: 'commit' }>): Promise<void> {
    if (version > FORMAT_VERSION) refuse('fileNewer');
    const { roomId, vetter } = this;
    const seq = ++this.seq;
    const before = vetter.state;
    const outcome = vetter.admit({ ...commit, events: upgradeEvents(version, commit.events) });
    const row = toRow({ roomId, seq, memberId, commandId: `imported ${seq}`, at, ...outcome });
    this.rows.push(row);
    this.history.add(memberId, bytesOf(row));
    // Both are well over, so that a room which filled up, or which grew before there was a limit, can still be moved.
    if (this.history.total > 2 * this.quota.log + SLACK_BYTES)
      refuse('logFull', { megabytes: inMegabytes(this.quota.log) });
    this.stored.contents += growthBy(before, outcome.events);
    if (this.stored.contents > 4 * LIMITS.contentsBytes)
      refuse('contentsFull', { megabytes: inMegabytes(4 * LIMITS.contentsBytes) });
    this.mark = await this.services.store.keepSnapshot(
      roomId,
      { state: vetter.state, seq, history: this.history },
      this.mark,
      SNAPSHOT_EVERY,
    );
  }

  private async addChunk(id: string, bytes: Buffer): Promise<void> {
    const had = this.pictureBytes.get(id) ?? 0;
    const picture = this.vetter.state.pictures.get(id);
    const due = (picture?.bytes ?? 0) - had;
    if (
      due <= 0 ||
      bytes.length !== Math.min(due, CHUNK_BYTES) ||
      (had === 0 && !picture?.mediaType && !isWebp(bytes))
    )
      damaged(`picture ${id}`);
    this.stored.pictures += bytes.length;
    if (this.stored.pictures > this.quota.pictures)
      refuse('roomFull', { megabytes: inMegabytes(this.quota.pictures) });
    await writeChunk(this.services.database.db, this.roomId, id, had / CHUNK_BYTES, bytes);
    this.pictureBytes.set(id, had + bytes.length);
  }
}
