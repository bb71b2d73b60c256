import type { Viewer } from '@volya/protocol';
import { sql } from 'drizzle-orm';
import type { Database } from '../database/database';
import { readMarks } from '../database/schema';
import { locate } from '../log/visible';
import type { LiveRoom } from '../rooms/live-room';

/** In live play a mark moves with every entry, so it is stored this long after, or when its reader leaves. */
const SAVE_AFTER_MS = 30_000;

interface Unsaved {
  save(): Promise<unknown>;
  timer: NodeJS.Timeout;
  /** The commit up to which they have seen answers and edits too. */
  seenUpTo: number;
  socketId: string;
}

/** Stores how far members have read. A mark never moves back. */
export class Bookmarks {
  private readonly unsaved = new Map<string, Unsaved>();
  private readonly saving = new Map<string, Promise<unknown>>();

  constructor(private readonly database: Database) {}

  move(
    room: LiveRoom,
    viewer: Viewer & { memberId: string },
    socketId: string,
    entryId: string,
    caughtUp = false,
  ): void {
    const key = `${room.id}/${viewer.memberId}`;
    // Another device may have read further, which only the stored mark can tell.
    if (this.unsaved.get(key)?.socketId !== socketId) void this.flush(key);
    const seenUpTo = caughtUp ? room.log.head : (this.unsaved.get(key)?.seenUpTo ?? 0);
    const [roomId, { memberId }] = [room.id, viewer];
    const timer =
      this.unsaved.get(key)?.timer ?? setTimeout(() => this.save(roomId, memberId), SAVE_AFTER_MS).unref();
    const save = async () => {
      this.database.requireSpace();
      const seq = Math.max((await locate(room.log, viewer, entryId)).seq, seenUpTo);
      await this.database.db
        .insert(readMarks)
        .values({ roomId, memberId, seq, entryId })
        .onConflictDoUpdate({
          target: [readMarks.roomId, readMarks.memberId],
          set: { seq, entryId },
          setWhere: sql`read_marks.seq <= ${seq}`,
        });
    };
    this.unsaved.set(key, { save, timer, seenUpTo, socketId });
  }

  /** Resolves once all that the member has read through this node is stored. A mark that cannot be is dropped, as the next will replace it. */
  async save(roomId: string, memberId: string): Promise<void> {
    await this.flush(`${roomId}/${memberId}`);
  }

  saveAll(): Promise<unknown> {
    return Promise.all([...this.unsaved.keys(), ...this.saving.keys()].map((key) => this.flush(key)));
  }

  private flush(key: string): Promise<unknown> | undefined {
    const unsaved = this.unsaved.get(key);
    if (unsaved) {
      clearTimeout(unsaved.timer);
      this.unsaved.delete(key);
      const saving: Promise<unknown> = Promise.resolve(this.saving.get(key))
        .then(unsaved.save)
        .catch(() => {})
        .finally(() => this.saving.get(key) === saving && this.saving.delete(key));
      this.saving.set(key, saving);
    }
    return this.saving.get(key);
  }
}
