import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { refuse } from '@volya/rules/core';
import { sql } from 'drizzle-orm';
import type { Database } from '../database/database';
import { freeBytesIn, RESERVE_BYTES } from '../database/embedded/space';
import { rooms } from '../database/schema';
import { every } from '../every';
import type { Services } from '../services';
import type { Settings } from '../settings';
import { TerminalError } from '../terminal-error';
import { backUp } from './backup';
import { backupName, sweepPartials, writeBackup } from './backup-file';

const DAY_MS = 24 * 3600_000;
/** A laptop is on only for the evening, so the first look comes soon after the start. */
const LOOK_EVERY_MS = 5 * 60_000;
const LARGE_BYTES = 100 * 1024 * 1024;
const DAILY = /^daily-[\dT-]+\.backup$/;

const folderOf = ({ dataDir }: Pick<Settings, 'dataDir'>) => resolve(dataDir, 'backups');

async function saveTo(
  folder: string,
  prefix: string,
  database: Database,
  signal?: AbortSignal,
): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  async function* content(): AsyncGenerator<Buffer> {
    for await (const chunk of backUp(database)) {
      // A backup must never be what stops play.
      if (freeBytesIn(folder) < 1.5 * RESERVE_BYTES) refuse('diskFull');
      signal?.throwIfAborted();
      yield chunk;
    }
  }
  const file = join(folder, backupName(prefix));
  await writeBackup(file, content());
  return file;
}

/** For `openDatabase`. The file is in the earlier version's format, and is never deleted. */
export const backUpBeforeUpgrade =
  (settings: Pick<Settings, 'dataDir' | 'databaseUrl' | 'backups'>) =>
  async (database: Database): Promise<true> => {
    if (settings.databaseUrl && settings.backups === 0) return true;
    const folder = folderOf(settings);
    const file = await saveTo(folder, 'before-upgrade', database).catch((error: Error) => {
      const wayOut = settings.databaseUrl
        ? 'set DATA_DIR to a folder with room, or BACKUPS to 0 if you have your own'
        : 'make room there';
      throw new TerminalError(
        `The database needs upgrading, and the backup before that could not be saved in ${folder} (${error.message}); ${wayOut}.`,
      );
    });
    console.error(`Saved ${file} before upgrading the database.`);
    return true;
  };

/** Of large ones there is one fewer, down to two, or they would outweigh all else in the folder. */
export const backupsKept = (wanted: number, bytes: number): number =>
  bytes > LARGE_BYTES && wanted > 2 ? wanted - 1 : wanted;

/** Makes today's backup if there has been play since the last, and deletes the oldest. Returns its path, if it made one. */
export async function backUpIfDue(
  { database, settings }: Pick<Services, 'database' | 'settings'>,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const folder = folderOf(settings);
  const earlier = existsSync(folder) ? (await readdir(folder)).filter((name) => DAILY.test(name)).sort() : [];
  const lastAt = earlier.length > 0 ? (await stat(join(folder, earlier.at(-1) ?? ''))).mtimeMs : 0;
  if (Math.abs(Date.now() - lastAt) < DAY_MS) return undefined;

  const playedAt =
    sql`max((select at from commits where room_id = rooms.id order by seq desc limit 1))`.mapWith(Number);
  const [last] = await database.db
    .select({ playedAt, madeAt: sql`max(extract(epoch from created_at)) * 1000`.mapWith(Number) })
    .from(rooms);
  if (Math.max(last?.playedAt ?? 0, last?.madeAt ?? 0) <= lastAt) return undefined;

  const keepOnly = async (count: number) => {
    for (const name of earlier.splice(0, Math.max(0, earlier.length - count))) await rm(join(folder, name));
  };
  // The oldest goes first, unless it is the only one, so that a tight disk needs no room for one more.
  await keepOnly(Math.max(1, settings.backups - 1));
  const began = new Date();
  const file = await saveTo(folder, 'daily', database, signal);
  // What was played while it was being written may not be in it.
  await utimes(file, began, began);
  await keepOnly(backupsKept(settings.backups, (await stat(file)).size) - 1);
  return file;
}

/** Of the embedded database. Whoever runs Postgres has their own way. Returns how to stop. */
export function keepBackedUp(services: Services): () => Promise<void> {
  const { settings, logger } = services;
  const stopping = new AbortController();
  const warn = (err: unknown) => stopping.signal.aborted || logger.warn({ err }, 'The daily backup failed');
  const folder = folderOf(settings);
  async function look(): Promise<void> {
    const file = settings.backups > 0 && (await backUpIfDue(services, stopping.signal));
    if (file) logger.info({ file }, 'The daily backup was saved');
  }
  const swept = existsSync(folder) ? sweepPartials(folder).catch(warn) : undefined;
  const stopLooking = every(LOOK_EVERY_MS, () => look().catch(warn), swept);
  return () => {
    stopping.abort();
    return stopLooking();
  };
}
