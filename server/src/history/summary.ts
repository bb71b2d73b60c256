import type { Summary, Viewer } from '@volya/protocol';
import { evolve, Summariser } from '@volya/room';
import { readEntries, readEvents } from '../commits/commit';
import type { CommitStore } from '../commits/store';
import { asRead } from '../log/visible';
import type { LiveRoom } from '../rooms/live-room';
import { type Span, within } from './spans';

export async function summaryOf(
  store: CommitStore,
  room: LiveRoom,
  viewer: Viewer,
  span: Span,
): Promise<Summary> {
  const { log } = room;
  const summariser = new Summariser(viewer, span.opening?.kind === 'fightStarted');
  let { state } = await store.load(room.id, room.state.game, span.from - 1);
  for await (const rows of store.rows(room.id, span.from - 1, span.to)) {
    const stored = rows.flatMap((row) => readEntries(row).map((entry) => ({ seq: row.seq, entry })));
    const read = await asRead(log, viewer, within(span, stored));
    for (const row of rows) {
      state = evolve(state, readEvents(row));
      summariser.add(
        state,
        read.flatMap(({ seq, entry }) => (seq === row.seq ? entry : [])),
      );
    }
  }
  return summariser.finish();
}
