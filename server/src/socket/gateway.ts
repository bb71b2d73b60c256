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
import type { NodeMessages } from '../cluster/news';
import type { OnCommand } from '../monitoring/metrics';
import { replyTo } from '../refusals';
import type { LiveRoom } from '../rooms/live-room';
import type { Lease } from '../rooms/registry';
import { seatOfToken, spenderOf } from '../seats/seats';
import type { Services } from '../services';

interface SocketData {
  roomId: string;
  seat: Seat;
  /** Whom the rate limits count. */
  spender: string;
}

export type SocketServer = Server<ClientMessages, ServerMessages, NodeMessages, SocketData>;
type SeatedSocket = Socket<ClientMessages, ServerMessages, NodeMessages, SocketData>;

function submit(room: LiveRoom, from: Seat, input: unknown): Promise<void> {
  const command = parseOrRefuse(commandSchema, input);

  return room.submit({
    from,
    commandId: command.id,
    recalls: (state) => recallsOf(state, command),
    decide: (state, context) => decide(state, command, context),
  });
}

function serve(
  socket: SeatedSocket,
  { registry, logger, spend }: Services,
  onCommand: OnCommand | undefined,
): void {
  const { roomId, seat, spender } = socket.data;
  const leased: Promise<Lease> = registry.lease(roomId);
  const watching = leased.then(({ room }) =>
    room.watch(seat, (channel, snapshot) => {
      void socket.join(channel);
      socket.emit('snapshot', snapshot);
    }),
  );
  watching.catch((error: unknown) => {
    // Called only to log a fault: there is no acknowledgement to put the reply in.
    replyTo(error, logger);
    // Closing the transport, unlike a disconnect, makes the client come back and try again.
    socket.conn.close();
  });

  const answering =
    (what: 'commands' | 'signals', work: (room: LiveRoom, input: unknown) => unknown) =>
    async (...args: unknown[]) => {
      const start = performance.now();
      let ack: Ack = { ok: true };
      try {
        await spend(what, spender);
        if (seat.as !== undefined) refuse('viewingAs');
        await work((await leased).room, args[0]);
      } catch (error) {
        ack = replyTo(error, logger);
      }
      if (what === 'commands') onCommand?.((performance.now() - start) / 1000, ack.ok ? 'ok' : ack.code);
      const acknowledge = args.at(-1);
      if (typeof acknowledge === 'function') acknowledge(ack);
    };
  socket.on(
    'command',
    answering('commands', (room, input) => submit(room, seat, input)),
  );
  socket.on(
    'signal',
    answering('signals', (room, input) => room.signal(seat, parseOrRefuse(signalSchema, input), socket.id)),
  );

  socket.on('disconnect', async () => {
    const [lease, leave] = await Promise.allSettled([leased, watching]);
    if (leave.status === 'fulfilled') leave.value();
    if (lease.status === 'fulfilled') lease.value.release();
  });
}

export function attachGateway(io: SocketServer, services: Services, onCommand: OnCommand | undefined): void {
  const { database, registry, logger, spend } = services;
  io.use(async (socket, next) => {
    try {
      const { roomId, token, as } = parseOrRefuse(handshakeSchema, socket.handshake.auth);
      const seat = { ...(await seatOfToken(database.db, roomId, token)), as };
      const spender = spenderOf(roomId, seat, token);
      await spend('connections', spender);
      await registry.use(roomId, (room) => viewerOf(room.state, seat));
      socket.data = { roomId, seat, spender };
    } catch (error) {
      const data = replyTo(error, logger);
      return next(Object.assign(new Error(data.message), { data }));
    }
    next();
  });
  io.on('connection', (socket) => serve(socket, services, onCommand));
}
