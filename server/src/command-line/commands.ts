import { existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { Refusal } from '@volya/rules/core';
import { addressesOf } from '../addresses';
import { backUpBeforeUpgrade } from '../backups/automatic-backups';
import { backupName, partialOf, writeBackup } from '../backups/backup-file';
import { restore, verifyBackup } from '../backups/restore';
import { type Database, openDatabase } from '../database/database';
import { holderOf } from '../database/embedded/lock';
import { BUILT_IN_GAMES } from '../games';
import type { Settings } from '../settings';
import { TerminalError } from '../terminal-error';
import { type FounderLink, performTask, type RoomListing, type Task } from './tasks';
import { askHolder } from './through-server';

async function withDatabase<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
  task?: Task,
): Promise<Result> {
  async function beforeUpgrade(database: Database): Promise<boolean> {
    if (task?.type === 'backup') return false;
    // The earlier version may still be serving from it.
    if (task && settings.databaseUrl)
      throw new TerminalError(
        'This database is of an earlier version; start this version’s server on it first.',
      );
    return backUpBeforeUpgrade(settings)(database);
  }
  const database = await openDatabase({ ...settings, beforeUpgrade });
  return work(database).finally(database.close);
}

/** Through the running server if it holds the embedded database, and otherwise directly. */
async function withAnswer<Result>(
  settings: Settings,
  task: Task,
  read: (answer: Readable) => Promise<Result>,
): Promise<Result> {
  if (!settings.databaseUrl) {
    const folder = resolve(settings.dataDir);
    if (!existsSync(join(folder, 'postgres')))
      throw new TerminalError(
        `There is no database in ${folder}; set DATA_DIR or DATABASE_URL as for the server.`,
      );
    const holder = await holderOf(folder);
    if (holder) return read(await askHolder(holder, task));
  }
  return withDatabase(
    settings,
    async (database) => read(await performTask(database, BUILT_IN_GAMES, task)),
    task,
  );
}

/** Only an earlier backup is ever written over. */
async function requireReplaceable(file: string): Promise<void> {
  if (!existsSync(dirname(file))) throw new TerminalError(`There is no folder ${dirname(file)}.`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  const isForeign = (error: unknown) => error instanceof Refusal && error.code === 'campaignForeign';
  if (!found.isFile() || (found.size > 0 && (await verifyBackup(file).then(() => false, isForeign))))
    throw new TerminalError(`${file} is already there and is not a Volya backup; choose another name.`);
}

export async function backupCommand(settings: Settings, file = backupName()): Promise<void> {
  await requireReplaceable(file);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => {
      rmSync(partialOf(file), { force: true });
      process.exit(1);
    });
  await withAnswer(settings, { type: 'backup' }, (content) => writeBackup(file, content));
  console.log(`Saved ${file}. It holds every room's secrets and invites, so keep it private.`);
}

export async function restoreCommand(settings: Settings, file: string): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new TerminalError(`There is no file ${file}.`);
  await verifyBackup(file);
  const count = await withDatabase(settings, (database) => restore(database, file));
  console.log(`Restored ${count} ${count === 1 ? 'room' : 'rooms'}.`);
}

function asTable(heads: string[], rows: string[][]): string {
  const widths = heads.map((head, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), head.length),
  );
  const padded = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return [heads, ...rows].map((row) => padded(row).join('  ').trimEnd()).join('\n');
}

export async function listCommand(settings: Settings): Promise<void> {
  const rooms = (await withAnswer(settings, { type: 'rooms' }, json)) as RoomListing[];
  if (rooms.length === 0) return console.log('There are no rooms.');
  const rows = rooms.map(({ id, game, lastPlayed, members, gm, name }) => [
    id,
    game,
    new Date(lastPlayed).toISOString().slice(0, 16).replace('T', ' '),
    String(members),
    gm,
    name,
  ]);
  console.log(asTable(['ID', 'GAME', 'LAST PLAYED (UTC)', 'MEMBERS', 'GM', 'NAME'], rows));
}

export async function linkCommand(settings: Settings, roomId: string): Promise<void> {
  const { token, origin } = (await withAnswer(settings, { type: 'link', roomId }, json)) as FounderLink;
  const { local, network } = addressesOf(settings.host, settings.port);
  const known = settings.publicUrl ?? origin;
  console.log(`${known ?? network ?? local}/r/${roomId}#seat=${token}`);
  if (!known) console.error("That address is a guess; if it is not the server's, pass --public-url.");
}
