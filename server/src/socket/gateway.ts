import {
  type Ack,
  type ClientMessages,
  commandSchema,
  handshakeSchema,
  type ServerMessages,
  signalSchema,
} from '@volya/protocol';
import { decide, recallsOf, type Seat, viewerOf } from '@volya/room';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import type { Server, Socket } from 'socket.io';
import { replyTo } from '../refusals';
import type { LiveRoom } from '../rooms/live-room';
import type { Lease } from '../rooms/registry';
import { seatOfToken } from '../seats/seats';
import type { Services } from '../services';

interface SocketData {
  roomId: string;
  seat: Seat;
}

export type SocketServer = Server<ClientMessages, ServerMessages, Record<string, never>, SocketData>;
type SeatedSocket = Socket<ClientMessages, ServerMessages, Record<string, never>, SocketData>;

function submit(room: LiveRoom, from: Seat, input: unknown): Promise<void> {
  const command = parseOrRefuse(commandSchema, input);

  return room.submit({
    from,
    commandId: command.id,
    recalls: (state) => recallsOf(state, command),
    decide: (state, context) => decide(state, command, context),
  });
}

function serve(socket: SeatedSocket, { registry, logger }: Services): void {
  const { roomId, seat } = socket.data;
  const leased: Promise<Lease> = registry.lease(roomId);
  const watching = leased.then(({ room }) =>
    room.watch(seat, (channel, snapshot) => {
      void socket.join(channel);
      socket.emit('snapshot', snapshot);
    }),
  );
  watching.catch((error: unknown) => {
    replyTo(error, logger);
    // Closing the transport, unlike a disconnect, makes the client come back and try again.
    socket.conn.close();
  });

  const answering =
    (work: (room: LiveRoom, input: unknown) => unknown) =>
    async (...args: unknown[]) => {
      let ack: Ack = { ok: true };
      try {
        if (seat.as !== undefined) refuse('viewingAs');
        await work((await leased).room, args[0]);
      } catch (error) {
        ack = replyTo(error, logger);
      }
      const acknowledge = args.at(-1);
      if (typeof acknowledge === 'function') acknowledge(ack);
    };
  socket.on(
    'command',
    answering((room, input) => submit(room, seat, input)),
  );
  socket.on(
    'signal',
    answering((room, input) => room.signal(seat, parseOrRefuse(signalSchema, input), socket.id)),
  );

  socket.on('disconnect', async () => {
    const [lease, leave] = await Promise.allSettled([leased, watching]);
    if (leave.status === 'fulfilled') leave.value();
    if (lease.status === 'fulfilled') lease.value.release();
  });
}

export function attachGateway(io: SocketServer, services: Services): void {
  const { database, registry, logger } = services;
  io.use(async (socket, next) => {
    try {
      const { roomId, token, as } = parseOrRefuse(handshakeSchema, socket.handshake.auth);
      const seat = { ...(await seatOfToken(database.db, roomId, token)), as };
      await registry.use(roomId, (room) => viewerOf(room.state, seat));
      socket.data = { roomId, seat };
    } catch (error) {
      const data = replyTo(error, logger);
      return next(Object.assign(new Error(data.message), { data }));
    }
    next();
  });
  io.on('connection', (socket) => serve(socket, services));
}
