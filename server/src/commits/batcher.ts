import { setImmediate } from 'node:timers/promises';
import type { Sql } from 'postgres';
import { isPassing } from '../database/faults';
import type { CommitRow } from './commit';
import { insertRows } from './insert';

interface Waiting {
  row: CommitRow;
  resolve(inserted: boolean): void;
  reject(error: unknown): void;
}

const MAX_BATCH = 200;
const BUSY_WITHIN_MS = 2;

/** Joins the rows that arrive while one insert is under way into the next, so that many rooms share one fsync. */
export class Batcher {
  private readonly waiting: Waiting[] = [];
  private busy = false;
  private idleSince = 0;

  constructor(private readonly sql: Sql) {}

  /** False when the row's place or its command id is taken. A room may have one row in flight. */
  insert(row: CommitRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.busy) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.busy = true;
    // On a busy server, the commands that were read together with this one join its insert.
    if (performance.now() - this.idleSince < BUSY_WITHIN_MS) await setImmediate();
    while (this.waiting.length > 0) await this.write(this.waiting.splice(0, MAX_BATCH));
    this.busy = false;
    this.idleSince = performance.now();
  }

  private async write(batch: Waiting[]): Promise<void> {
    try {
      const inserted = await insertRows(
        this.sql,
        batch.map(({ row }) => row),
      );
      for (const { row, resolve } of batch) resolve(inserted.has(row.roomId));
    } catch (error) {
      // One room's bad row must not fail the others.
      if (batch.length > 1 && !isPassing(error)) await Promise.all(batch.map((one) => this.write([one])));
      else for (const { reject } of batch) reject(error);
    }
  }
}
