import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '../error-code';
import { verifyBackup } from './restore';

const PARTIAL = /\.volya-(\d+)\.partial$/;
/** Process ids come round again, always in a container, so a file that has been still for this long is abandoned too. */
const ABANDONED_MS = 60 * 60_000;

export const backupName = (prefix = 'volya'): string =>
  `${prefix}-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.backup`;

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Deletes what killed backups have left in a folder. */
export async function sweepPartials(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const [path, pid] = [join(folder, name), PARTIAL.exec(name)?.[1]];
    if (pid && (!isRunning(Number(pid)) || (await stat(path)).mtimeMs < Date.now() - ABANDONED_MS))
      await rm(path, { force: true });
  }
}

export const partialOf = (file: string): string => `${file}.volya-${process.pid}.partial`;

/** The file takes its name only once it is on the disk and has been read back whole. */
export async function writeBackup(file: string, content: Readable | AsyncIterable<Buffer>): Promise<void> {
  await sweepPartials(dirname(file));
  const partial = partialOf(file);
  try {
    await writeFile(partial, content, { mode: 0o600, flush: true });
    await verifyBackup(partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
