import type { FastifyBaseLogger } from 'fastify';
import { replyTo } from '../refusals';
import type { Channels } from '../rooms/audience';
import type { SocketServer } from './gateway';

export const channelsOf = (io: SocketServer, logger: FastifyBaseLogger): Channels => ({
  send: (channels, name, ...payload) => io.local.to(channels).emit(name, ...payload),
  signal: (channel, signal, exceptSocketId) =>
    io.local.to(channel).except(exceptSocketId).emit('signal', signal),

  dismiss(channel, reason) {
    const sockets = io.local.in(channel);
    sockets.emit('dismissed', replyTo(reason, logger));
    // A moment later, so that the command which did this is acknowledged first. Nothing more is sent meanwhile.
    const ids = [...(io.sockets.adapter.rooms.get(channel) ?? [])];
    sockets.socketsLeave(channel);
    setImmediate(() => {
      for (const id of ids) io.sockets.sockets.get(id)?.disconnect(true);
    });
  },
});
