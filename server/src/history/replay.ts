import type { LogEntry, Moment, Timeline, Viewer } from '@volya/protocol';
import {
  entryFor,
  isTakenBack,
  newFormFor,
  newsFor,
  prepareSight,
  type RoomState,
  stateLessTakenBack,
  viewFor,
} from '@volya/room';
import { refuse } from '@volya/rules/core';
import { inSlices } from '../limits/breathe';
import { readPage } from '../log/paging';
import type { LogReader, Placed } from '../log/reader';
import { locate } from '../log/visible';
import type { LiveRoom } from '../rooms/live-room';
import type { Span } from './spans';

const ENTRIES_BEHIND = 12;

const isNewsTo =
  (viewer: Viewer) =>
  ({ entry }: Placed) =>
    newFormFor(entry, viewer) !== undefined;

/** Only the revisions that the viewer was told of are counted, so that a moment's name betrays no others. */
async function* revisionsSeen(log: LogReader, viewer: Viewer, id: string): AsyncGenerator<Placed> {
  for await (const revision of log.revisionsOf(id)) if (isNewsTo(viewer)(revision)) yield revision;
}

/** Every commit of a span that wrote in this viewer's log. */
export async function* timelineOf(
  log: LogReader,
  viewer: Viewer,
  { from, to }: Span,
): AsyncGenerator<Timeline['moments'][number]> {
  const counts = new Map<string, number>();
  async function countRevision(id: string): Promise<void> {
    let count = counts.get(id) ?? 0;
    if (count === 0 && from > 1) for await (const _ of revisionsSeen(log.asOf(from - 1), viewer, id)) count++;
    counts.set(id, count + 1);
  }

  for await (const batch of log.walk({ from, to })) {
    const news = batch.filter(isNewsTo(viewer));
    for (const seq of new Set(news.map((placed) => placed.seq))) {
      const stored = news.flatMap((placed) => (placed.seq === seq ? placed.entry : []));
      for (const { id, revision } of stored) if (revision) await countRevision(id);
      const entries = newsFor(stored, viewer, log.now);
      const { id, revised } = entries.find((entry) => !entry.revised) ?? entries[0] ?? refuse('noSuchEntry');
      const round = entries.findLast((entry) => entry.kind === 'round' && !entry.revised);
      yield {
        id: revised ? `${id}.${counts.get(id)}` : id,
        ...(round?.kind === 'round' && { round: round.round }),
      };
    }
  }
}

async function seqOfMoment(log: LogReader, viewer: Viewer, momentId: string): Promise<number> {
  const [entryId = '', number] = momentId.split('.');
  if (number === undefined) return (await locate(log, viewer, entryId)).seq;
  let count = 0;
  for await (const { seq } of revisionsSeen(log, viewer, entryId)) if (++count === Number(number)) return seq;
  return refuse('noSuchEntry');
}

/** Entries as they once read, but for those of which something has since been taken back. */
async function lessTakenBack(log: LogReader, viewer: Viewer, past: LogEntry[]): Promise<LogEntry[]> {
  const lessened = new Map<string, LogEntry | null>();
  for await (const stored of log.current(past.map(({ id }) => id)))
    for (const entry of stored)
      if (isTakenBack(entry, viewer, log.now)) lessened.set(entry.id, entryFor(entry, viewer, log.now));
  return past.map((entry) => lessened.get(entry.id) ?? entry);
}

const stateAtFor = async (room: LiveRoom, viewer: Viewer, seq: number): Promise<RoomState> =>
  stateLessTakenBack(await room.stateAt(seq), viewer, room.state);

export const stateOfMoment = async (room: LiveRoom, viewer: Viewer, momentId: string): Promise<RoomState> =>
  stateAtFor(room, viewer, await seqOfMoment(room.log, viewer, momentId));

/** The room and its log as they stood at a moment, for the viewer's present role. */
export async function momentOf(room: LiveRoom, viewer: Viewer, momentId: string): Promise<Moment> {
  const { log } = room;
  const seq = await seqOfMoment(log, viewer, momentId);
  const state = await stateAtFor(room, viewer, seq);
  await inSlices(prepareSight(state));
  const { value: written = [] } = await log.walk({ from: seq, to: seq }).next();
  const stored = written.map(({ entry }: Placed) => entry);
  const { entries } = await readPage(log.asOf(seq), viewer, { limit: ENTRIES_BEHIND });
  return {
    view: viewFor(state, viewer),
    log: await lessTakenBack(log, viewer, entries),
    news: await lessTakenBack(log, viewer, newsFor(stored, viewer, log.now)),
  };
}
