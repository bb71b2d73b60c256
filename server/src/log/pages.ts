import type { LogEntry, LogPage, Viewer } from '@volya/protocol';
import { entryFor } from '@volya/room';
import { refuse } from '@volya/rules/core';
import type { LogReader, Placed } from './reader';

export interface PageRequest {
  /** The id of an entry that the viewer can see. The page ends just before it. */
  before?: string | undefined;
  limit: number;
  maxBytes?: number;
}

/** Where an entry was made. One that the viewer may not see is refused just as one that does not exist. */
export async function locate(log: LogReader, viewer: Viewer, id: string): Promise<Placed> {
  const [first] = await log.versions([id]);
  return first && entryFor(first.entry, viewer) ? first : refuse('noSuchEntry');
}

/** The entries that a viewer may read, as they now stand, newest first from a cursor. */
async function* readable(
  log: LogReader,
  viewer: Viewer,
  before: string | undefined,
  rowsAtOnce: number,
): AsyncGenerator<LogEntry> {
  let skipping = before !== undefined;
  for await (const batch of log.backwards(
    before === undefined ? log.head : (await locate(log, viewer, before)).seq,
    rowsAtOnce,
  )) {
    for (const stored of await log.revised(batch.filter((each) => entryFor(each, viewer)))) {
      const entry = entryFor(stored, viewer);
      if (entry && !skipping) yield entry;
      skipping &&= stored.id !== before;
    }
  }
}

/** A page of the log as this viewer may read it, oldest first. */
export async function readPage(
  log: LogReader,
  viewer: Viewer,
  { before, limit, maxBytes }: PageRequest,
): Promise<LogPage> {
  const entries: LogEntry[] = [];
  let bytes = 0;
  for await (const entry of readable(log, viewer, before, limit + 2)) {
    bytes += maxBytes ? Buffer.byteLength(JSON.stringify(entry)) + 1 : 0;
    const oldest = entries.at(-1);
    if (oldest && (entries.length === limit || bytes >= (maxBytes ?? Number.POSITIVE_INFINITY)))
      return { entries: entries.reverse(), before: oldest.id };
    entries.push(entry);
  }
  return { entries: entries.reverse(), before: null };
}
