import type { RoomView, Snapshot } from '@volya/protocol';
import { BULKY, weightOf } from '@volya/room';
import { runsOf } from '../database/batches';
import { breathe } from '../limits/breathe';
import type { SeatedSocket } from './gateway';

/** A view with more than this in its bulky tables would keep a slow line from answering a ping in time. */
const LARGE_BYTES = 256 * 1024;
const PART_LENGTH = 64 * 1024;
const PATIENCE_MS = 30_000;

function* bulkOf(view: RoomView) {
  for (const table of BULKY)
    for (const [id, record] of Object.entries<Record<string, unknown>>(view[table]))
      yield { op: 'put', table, id, record } as const;
}

export function isLarge(view: RoomView): boolean {
  let bytes = 0;
  for (const { record } of bulkOf(view)) {
    bytes += weightOf(record);
    if (bytes > LARGE_BYTES) return true;
  }
  return false;
}

/** The JSON of a patch that holds a view's bulk. It is cut anywhere, since one record may be too much for a slow line. */
function* partsOf(view: RoomView): Generator<string> {
  let [text, separator] = ['[', ''];
  for (const step of bulkOf(view)) {
    text += separator + JSON.stringify(step);
    separator = ',';
    for (; text.length >= PART_LENGTH; text = text.slice(PART_LENGTH)) yield text.slice(0, PART_LENGTH);
  }
  yield `${text}]`;
}

function* jsonOf(view: RoomView): Generator<string> {
  for (const [place, [table, records]] of Object.entries<object>(view).entries()) {
    yield `${place > 0 ? ',' : '{'}"${table}":{`;
    for (const [index, [id, record]] of Object.entries(records).entries())
      yield `${index > 0 ? ',' : ''}${JSON.stringify(id)}:${JSON.stringify(record)}`;
    yield '}';
  }
  yield '}';
}

/** A view's JSON, for a client that takes it whole. At one go, the largest would hold the thread for a tenth of a second. */
export async function encodeInSlices(view: RoomView): Promise<Buffer[]> {
  const bytes: Buffer[] = [];
  for (const run of runsOf(jsonOf(view), ({ length }) => length)) {
    bytes.push(Buffer.from(run.join('')));
    await breathe();
  }
  return bytes;
}

/** Sends a view's bulk no faster than it is taken, and then the snapshot without it. A client that stalls costs one part. */
export async function sendInParts(socket: SeatedSocket, snapshot: Snapshot): Promise<void> {
  socket.data.isJoining = true;
  for (const part of partsOf(snapshot.view)) {
    await breathe();
    await new Promise<void>((taken, failed) => {
      const giveUp = () => failed(new Error('A part was not taken.'));
      const timer = setTimeout(giveUp, PATIENCE_MS).unref();
      socket.once('disconnect', giveUp).emit('part', part, () => {
        clearTimeout(timer);
        socket.off('disconnect', giveUp);
        taken();
      });
    });
  }
  socket.data.isJoining = false;
  socket.emit('snapshot', {
    ...snapshot,
    view: { ...snapshot.view, ...Object.fromEntries(BULKY.map((table) => [table, {}])) },
  });
}
