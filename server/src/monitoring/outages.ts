import type { FastifyBaseLogger } from 'fastify';
import type { Sql } from 'postgres';
import { every } from '../every';

const WARN_EVERY_MS = 30_000;
const PROBE_EVERY_MS = 1000;
let warnedAt = 0;
/** The last that the log has said of the database is that it is away. */
let saidAway = false;

/** Every client meets an outage every second, and one line says as much as all of them. */
export function warnOfOutage(err: unknown, logger: FastifyBaseLogger): void {
  if (Date.now() - warnedAt < WARN_EVERY_MS) return;
  warnedAt = Date.now();
  saidAway = true;
  logger.warn({ err }, 'The database is away');
}

let warnedOfDiskAt = 0;

export function warnOfFullDisk(logger: FastifyBaseLogger): void {
  if (Date.now() - warnedOfDiskAt < WARN_EVERY_MS) return;
  warnedOfDiskAt = Date.now();
  logger.error('The disk is full, so nothing is being saved. Make room on it, and play goes on by itself');
}

/** Follows the warning of an outage with one line when the database is back, whether or not anyone is playing. Returns how to stop. */
export function watchForRecovery(sql: Sql, logger: FastifyBaseLogger): () => void {
  const stopProbing = every(PROBE_EVERY_MS, async () => {
    if (!saidAway) return;
    saidAway = await sql`select 1`.then(
      () => false,
      () => true,
    );
    if (!saidAway) logger.info('The database answers again');
  });
  return () => {
    void stopProbing();
    // A long read that the stop cuts short is no outage.
    warnedAt = Date.now();
  };
}
