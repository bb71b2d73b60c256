import type { Moment, Timeline, Viewer } from '@volya/protocol';
import { newsFor, viewFor } from '@volya/room';
import { refuse } from '@volya/rules/core';
import type { CommitStore } from '../commits/store';
import { readPage } from '../log/pages';
import type { LogReader, Placed } from '../log/reader';
import { locate } from '../log/visible';
import type { LiveRoom } from '../rooms/live-room';
import type { Span } from './spans';

const ENTRIES_BEHIND = 12;

const isNewsTo =
  (viewer: Viewer) =>
  ({ entry }: Placed) =>
    newsFor([entry], viewer).length > 0;

/** Only the revisions that the viewer was told of are counted, so that a moment's name betrays no others. */
const revisionsSeen = async (log: LogReader, viewer: Viewer, ids: string[]) =>
  (await log.versions(ids, 'revised')).filter(isNewsTo(viewer));

/** Every commit of a span that wrote in this viewer's log. */
export async function timelineOf(log: LogReader, viewer: Viewer, { from, to }: Span): Promise<Timeline> {
  const moments: Timeline['moments'] = [];
  for await (const batch of log.walk({ from, to })) {
    const news = batch.filter(isNewsTo(viewer));
    const revisions = await revisionsSeen(
      log,
      viewer,
      news.flatMap(({ entry }) => (entry.revision ? entry.id : [])),
    );
    for (const seq of new Set(news.map((placed) => placed.seq))) {
      const entries = newsFor(
        news.flatMap((placed) => (placed.seq === seq ? placed.entry : [])),
        viewer,
      );
      const { id, revised } = entries.find((entry) => !entry.revised) ?? entries[0] ?? refuse('noSuchEntry');
      const number = revisions.filter((each) => each.entry.id === id && each.seq <= seq).length;
      const round = entries.findLast((entry) => entry.kind === 'round' && !entry.revised);
      moments.push({
        id: revised ? `${id}.${number}` : id,
        ...(round?.kind === 'round' && { round: round.round }),
      });
    }
  }
  return { moments };
}

/** The room and its log as they stood at a moment, for the viewer's present role. */
export async function momentOf(
  store: CommitStore,
  room: LiveRoom,
  viewer: Viewer,
  momentId: string,
): Promise<Moment> {
  const [entryId = '', number] = momentId.split('.');
  const { seq } =
    number === undefined
      ? await locate(room.log, viewer, entryId)
      : ((await revisionsSeen(room.log, viewer, [entryId]))[Number(number) - 1] ?? refuse('noSuchEntry'));
  const log = room.log.asOf(seq);
  const { state } = await store.load(room.id, room.state.game, seq);
  const { value: written = [] } = await log.walk({ from: seq, to: seq }).next();
  return {
    view: viewFor(state, viewer),
    log: (await readPage(log, viewer, { limit: ENTRIES_BEHIND })).entries,
    news: newsFor(
      written.map(({ entry }: Placed) => entry),
      viewer,
    ),
  };
}
