import type { Snapshot } from '@volya/protocol';
import { sum } from '@volya/rules/core';
import type { OnWork } from '../limits/pace';
import { replyTo } from '../refusals';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { emitEncoded } from './broadcast';
import type { SeatedSocket } from './gateway';
import { encodeInSlices, isLarge, sendInParts } from './parts';

/** Sends a socket its view and subscribes it. Resolves with how to leave. */
export function join(
  socket: SeatedSocket,
  room: LiveRoom,
  { spend, pace, logger }: Services,
): Promise<() => void> {
  const { seat, spender, wantsParts, attend } = socket.data;

  async function sendWhole(channel: string, { view, ...rest }: Snapshot): Promise<void> {
    const json = await encodeInSlices(view);
    if (!socket.connected) return;
    void socket.join(channel);
    // No commit can have come meanwhile, but someone may have left.
    const start = `["snapshot",${JSON.stringify({ ...rest, presence: room.presence.all }).slice(0, -1)},"view":`;
    const message = [Buffer.from(start), ...json, Buffer.from('}]')];
    emitEncoded(socket, message);
    spend('joined', spender, sum(message.map(({ length }) => length)))?.catch(() => {});
  }

  async function subscribe(channel: string, snapshot: Snapshot): Promise<void> {
    if (!socket.connected) return;
    const large = isLarge(snapshot.view);
    if (large && !wantsParts) return sendWhole(channel, snapshot);
    void socket.join(channel);
    if (large) sendInParts(socket, snapshot).catch(() => socket.conn.close(true));
    else socket.emit('snapshot', snapshot);
  }

  async function watch(onWork?: OnWork): Promise<() => void> {
    if (!socket.connected) return () => {};
    // Here and not at the handshake, which many connections can pass before the first is counted.
    if (!wantsParts) await spend('joined', spender, 0);
    return room.watch(seat, attend && { socketId: socket.id, attend }, subscribe, onWork);
  }

  return (pace ? pace.run(spender, watch) : watch()).catch((error: unknown) => {
    const refusal = replyTo(error, logger);
    if (refusal.code === 'tooFast') socket.emit('dismissed', refusal);
    // Closing the transport, unlike a disconnect, makes the client come back and try again.
    socket.conn.close();
    return () => {};
  });
}
