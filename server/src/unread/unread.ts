import { type GaugeChange, LIMITS, type LogEntry, type Unread, type Viewer } from '@volya/protocol';
import { newFormFor, playerOf } from '@volya/room';
import { and, eq } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { readMarks } from '../database/schema';
import { gaugeChangesOf } from '../log/filter';
import { readable } from '../log/paging';
import type { LogReader, Placed } from '../log/reader';
import { callsOn } from '../push/notices';
import type { LiveRoom } from '../rooms/live-room';

const DIGEST_ENTRIES = 4;
/** The log goes back this many entries for an answer or an edit. */
const LAST_READ = 30;
/** With this much to read, those are not looked for. */
const FAR_BEHIND_COMMITS = 5000;
/** Nothing happens to a character in these, although it names them. */
const MERE_MENTIONS: LogEntry['kind'][] = ['chat', 'initiative', 'arrived', 'goesNext', 'moved'];

/** One change that comes to the same as several. */
function netOf(earlier: GaugeChange | undefined, later: GaugeChange): GaugeChange {
  return earlier?.amount && later.amount
    ? { ...later, amount: { ...later.amount, from: earlier.amount.from } }
    : later;
}

async function digestOf(
  revised: readonly LogEntry[],
  entries: AsyncIterable<LogEntry>,
  ownIds: readonly string[],
): Promise<Unread['digest']> {
  const changes = new Map<string, GaugeChange>();
  const isAboutThem = ({ struck, kind, cast }: LogEntry) =>
    !struck && !MERE_MENTIONS.includes(kind) && cast?.some(({ id }) => ownIds.includes(id));
  const latest = revised.filter(isAboutThem).slice(-DIGEST_ENTRIES);
  for await (const entry of entries) {
    if (!isAboutThem(entry)) continue;
    const standing =
      entry.kind === 'request' ? { ...entry, rolls: entry.rolls.filter(({ struck }) => !struck) } : entry;
    for (const change of ownIds.flatMap((id) => gaugeChangesOf(standing, id))) {
      const key = `${change.characterId}/${change.gauge}`;
      changes.set(key, netOf(changes.get(key), change));
    }
    if (latest.push(entry) > DIGEST_ENTRIES) latest.shift();
  }
  return {
    changes: [...changes.values()].filter(({ amount }) => !amount || amount.from !== amount.to),
    entries: latest,
  };
}

/** Those of the last entries that were read which have been answered, or edited by others, since commit `readAt`. */
async function revisedSince(
  log: LogReader,
  viewer: Viewer,
  cursor: Placed,
  readAt: number,
): Promise<LogEntry[]> {
  if (log.head - readAt > FAR_BEHIND_COMMITS) return [];
  const ids = new Set<string>();
  const mayHold = (json: string) => json.includes('"revision"');
  for await (const batch of log.walk({ from: readAt + 1, to: log.head, mayHold }))
    for (const { entry } of batch) if (entry.revision && newFormFor(entry, viewer)) ids.add(entry.id);
  if (ids.size === 0) return [];

  const isNews = (entry: LogEntry) =>
    entry.kind === 'request'
      ? entry.rolls.some(({ struck }) => !struck)
      : entry.kind === 'chat' && entry.corrected && entry.by.id !== viewer.memberId;
  const revised: LogEntry[] = [];
  let left = LAST_READ;
  for await (const entry of readable(
    log,
    viewer,
    { backwards: true, cursor, inclusive: true },
    { limit: left },
  )) {
    if (ids.has(entry.id) && !entry.struck && isNews(entry)) revised.unshift(entry);
    if (--left === 0) break;
  }
  return revised;
}

/** Someone who has never said how far they have read has nothing unread. */
export async function unreadIn(
  db: Queries,
  room: LiveRoom,
  viewer: Viewer,
  { digest, signal, now }: { digest: boolean; signal: AbortSignal; now: number },
): Promise<Unread> {
  const { state, log } = room;
  const [wait] = callsOn({ room, viewer });
  const call = wait ? { kind: wait.kind, since: wait.since, until: wait.until } : null;
  const [mark] = await db
    .select()
    .from(readMarks)
    .where(and(eq(readMarks.roomId, room.id), eq(readMarks.memberId, viewer.memberId ?? '')));
  const cursor = mark && (await log.first(mark.entryId));
  if (!mark || !cursor) return { call, count: 0, first: null, now };

  const since = (mayHold: (json: string) => boolean) =>
    readable(
      log,
      viewer,
      { backwards: false, cursor },
      { limit: LIMITS.unread, signal, filter: { mayHold, passes: () => true } },
    );
  const revised = await revisedSince(log, viewer, cursor, mark.seq);
  const unread = revised.map(({ id, at }) => ({ id, at }));
  for await (const { id, at, kind, by } of since(() => true)) {
    // What the server does when time runs out stands under the founder's name.
    const isNews = kind !== 'withdrawn' && (by.id !== viewer.memberId || kind === 'lapsed');
    if (isNews && unread.push({ id, at }) === LIMITS.unread) break;
  }

  const ownIds = [...state.characters.keys()].filter((id) => playerOf(state, id) === viewer.memberId);
  const isWanted = digest && unread.length > 0 && ownIds.length > 0;
  return {
    call,
    count: unread.length,
    first: unread[0] ?? null,
    now,
    ...(isWanted && {
      digest: await digestOf(
        revised,
        since((json) => ownIds.some((id) => json.includes(id))),
        ownIds,
      ),
    }),
  };
}
