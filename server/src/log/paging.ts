import { LIMITS, type LogEntry, type LogPage, type Viewer } from '@volya/protocol';
import { breathe } from '../limits/breathe';
import type { Filter } from './filter';
import type { LogReader, Placed } from './reader';
import { asRead, locate } from './visible';

interface PageRequest {
  /** Each is the id of an entry that the viewer can see. With none, the page is the newest. */
  before?: string | undefined;
  after?: string | undefined;
  around?: string | undefined;
  limit: number;
  maxBytes?: number;
  filter?: Filter | undefined;
  signal?: AbortSignal;
}

interface Way {
  backwards: boolean;
  cursor: Placed | undefined;
  /** The cursor's own entry is wanted too. */
  inclusive?: boolean;
}

/** The entries that a viewer may read, leading away from a cursor. */
export async function* readable(
  log: LogReader,
  viewer: Viewer,
  { backwards, cursor, inclusive }: Way,
  { limit, filter, signal }: PageRequest,
): AsyncGenerator<LogEntry> {
  const range = backwards
    ? { from: 1, to: cursor?.seq ?? log.head }
    : { from: cursor?.seq ?? 1, to: log.head };
  const cursorId = cursor?.entry.id;
  const mayHold =
    filter && ((json: string) => filter.mayHold(json) || (cursorId !== undefined && json.includes(cursorId)));
  let skipping = cursor !== undefined;
  async function* batches() {
    const stretches = filter?.stretches ?? [[range.from, range.to]];
    for (const [start, end] of backwards ? stretches.toReversed() : stretches) {
      const [from, to] = [Math.max(start, range.from), Math.min(end, range.to)];
      yield* log.walk({
        from,
        to,
        backwards,
        rowsAtOnce: filter?.stretches ? undefined : limit + 2,
        mayHold,
      });
    }
  }
  for await (const batch of batches()) {
    if (signal?.aborted) return;
    for await (const read of asRead(log, viewer, batch))
      for (const { seq, entry } of read) {
        if (filter) await breathe();
        // The cursor's own entry may be outside the stretches, or one that the reader has lost with their role.
        skipping &&= seq === cursor?.seq;
        const isCursor = entry.id === cursorId;
        if (isCursor ? inclusive : !skipping && (filter?.passes(entry) ?? true)) yield entry;
        skipping &&= !isCursor;
      }
  }
}

/** A page's worth, and the cursor for going on the same way if there is more. */
async function take(
  entries: AsyncIterable<LogEntry>,
  { limit, maxBytes = LIMITS.logPageBytes }: PageRequest,
) {
  const taken: LogEntry[] = [];
  let bytes = 0;
  for await (const entry of entries) {
    bytes += Buffer.byteLength(JSON.stringify(entry)) + 1;
    const last = taken.at(-1);
    if (last && (taken.length === limit || bytes >= maxBytes)) return { taken, next: last.id };
    taken.push(entry);
  }
  return { taken, next: null };
}

/** A page of the log as this viewer may read it, oldest first. */
export async function readPage(log: LogReader, viewer: Viewer, request: PageRequest): Promise<LogPage> {
  const { before, after, around } = request;
  const cursorId = before ?? after ?? around;
  const cursor = cursorId === undefined ? undefined : await locate(log, viewer, cursorId);
  const read = (way: Omit<Way, 'cursor'>, limit = request.limit) =>
    take(readable(log, viewer, { ...way, cursor }, { ...request, limit }), { ...request, limit });

  if (after !== undefined) {
    const { taken, next } = await read({ backwards: false });
    return { entries: taken, before: taken[0]?.id ?? after, after: next };
  }
  if (around === undefined) {
    const { taken, next } = await read({ backwards: true });
    return { entries: taken.reverse(), before: next };
  }
  const half = Math.ceil(request.limit / 2);
  const [earlier, later] = [
    await read({ backwards: true }, half),
    await read({ backwards: false, inclusive: true }, half),
  ];
  return { entries: [...earlier.taken.reverse(), ...later.taken], before: earlier.next, after: later.next };
}
