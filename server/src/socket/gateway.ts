import type { IncomingMessage } from 'node:http';
import {
  type Ack,
  attendSchema,
  type ClientMessages,
  type CommandType,
  commandSchema,
  handshakeSchema,
  type ServerMessages,
  signalSchema,
} from '@volya/protocol';
import { type Seat, viewerOf } from '@volya/room';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import proxyAddress from 'proxy-addr';
import type { Server, Socket } from 'socket.io';
import { z } from 'zod';
import { recapOf } from '../history/recap';
import { type OnWork, timed } from '../limits/pace';
import { MAX_CONNECTIONS } from '../limits/rates';
import type { OnCommand } from '../monitoring/metrics';
import { replyTo } from '../refusals';
import type { LiveRoom } from '../rooms/live-room';
import type { Lease } from '../rooms/registry';
import { submissionOf } from '../rooms/submission';
import { noteOrigin } from '../seats/handing-out';
import { seatOfToken, spenderOf } from '../seats/seats';
import type { Services } from '../services';
import { join } from './joining';
import { followEyes } from './looking';

interface SocketData {
  roomId: string;
  seat: Seat;
  /** Whom the rate limits count. */
  spender: string;
  wantsParts: boolean;
  attend: string[] | undefined;
  looking: boolean;

  /** It is being sent a view in parts. */
  isJoining?: boolean;
}

export type SocketServer = Server<ClientMessages, ServerMessages, Record<string, never>, SocketData>;
export type SeatedSocket = Socket<ClientMessages, ServerMessages, Record<string, never>, SocketData>;

/** A whole audience comes back at once after a restart. */
const SPECTATORS_CONNECTION = 1 / 4;
/** What any message counts as, so that a flood of tiny ones ends its connection too. */
const SMALLEST_CHARGE = 2048;

/** These have rests of their own, so that a large join or undo does not hold up the talk and the fight. */
const OF_THE_MOMENT: (CommandType | undefined)[] = [
  'chat.send',
  'token.move',
  'character.act',
  'prompt.answer',
  'turn.pass',
  'room.edit',
];

const compiledCommands = z.compile(commandSchema);

function submit(
  room: LiveRoom,
  { seat, spender }: SocketData,
  input: unknown,
  { pace, spend }: Services,
): Promise<void> {
  const { outages } = room;
  function give(onWork?: OnWork): Promise<void> {
    const command = timed(onWork, () => parseOrRefuse(compiledCommands, input));
    return room.submit({
      ...submissionOf(seat, command),
      outages,
      onWork,

      ...('lang' in command && {
        recap: async ({ role }) =>
          role === 'gm'
            ? Promise.resolve(spend('heavy', spender)).then(() => recapOf(room, command.lang))
            : undefined,
      }),
    });
  }
  if (!pace) return give();
  const isOfTheMoment = OF_THE_MOMENT.includes((input as { type?: CommandType } | null)?.type);
  return pace.run(spender, give, {
    account: isOfTheMoment ? `${spender}/playing` : spender,
    weigh: () => Math.max(JSON.stringify(input ?? '').length, SMALLEST_CHARGE),
  });
}

function serve(socket: SeatedSocket, services: Services, onCommand: OnCommand | undefined): void {
  const { registry, logger, spend, pace } = services;
  const { roomId, seat, spender } = socket.data;
  const leased: Promise<Lease> = registry.lease(roomId);
  const watching = leased.then(({ room }) => join(socket, room, services));
  watching.catch((error: unknown) => {
    // Called only to log a fault: there is no acknowledgement to put the reply in.
    replyTo(error, logger);
    socket.conn.close();
  });

  const answering =
    (what: 'commands' | 'signals', work: (room: LiveRoom, input: unknown) => unknown) =>
    async (...args: unknown[]) => {
      const start = performance.now();
      let ack: Ack = { ok: true };

      try {
        await spend(what, spender);
        await work((await leased).room, args[0]);
      } catch (error) {
        ack = replyTo(error, logger);
        if (ack.code === 'ruleFailed') (await leased).room.warnGms(ack);
      }
      if (what === 'commands') onCommand?.((performance.now() - start) / 1000, ack.ok ? 'ok' : ack.code);

      const acknowledge = args.at(-1);
      if (typeof acknowledge === 'function') acknowledge(ack);
    };
  const requireOwnEyes = () => seat.as === undefined || refuse('viewingAs');

  socket.on(
    'command',
    answering('commands', (room, input) => requireOwnEyes() && submit(room, socket.data, input, services)),
  );
  socket.on(
    'signal',
    answering('signals', (room, input) => {
      // It would be stale by the time that the seat had rested.
      if (!requireOwnEyes() || pace?.restOf(spender)) return;
      timed(pace && ((took) => pace.charge(spender, took)), () =>
        room.signal(seat, parseOrRefuse(signalSchema, input), socket.id),
      );
    }),
  );
  socket.on(
    'attend',
    answering('commands', async (room, input) => {
      const attend = (onWork?: OnWork) => room.attend(socket.id, parseOrRefuse(attendSchema, input), onWork);
      await watching;
      await (pace
        ? pace.run(spender, attend, {
            account: `${spender}/playing`,
            weigh: () => JSON.stringify(input ?? '').length,
          })
        : attend());
    }),
  );
  socket.on('look', answering('signals', followEyes(socket, services)));
  socket.on(
    'pulse',
    answering('signals', () => {}),
  );

  // Whatever else it sends is parsed too, before anything can refuse it.
  socket.conn.on('packet', ({ data }: { data?: { length: number } }) => {
    spend('received', spender, Math.max(data?.length ?? 0, SMALLEST_CHARGE))?.catch(() =>
      socket.conn.close(true),
    );
  });

  socket.on('disconnect', async () => {
    const [lease, leave] = await Promise.allSettled([leased, watching]);
    if (leave.status === 'fulfilled') leave.value();
    if (lease.status === 'fulfilled') lease.value.release();
  });
}

export function attachGateway(io: SocketServer, services: Services, onCommand: OnCommand | undefined): void {
  const { settings, database, registry, logger, spend, tunnel, origins } = services;
  const isTrusted = proxyAddress.compile(settings.trustProxy ?? []);
  const open = new Map<string, number>();

  function count({ conn, data: { spender, seat } }: SeatedSocket): void {
    const max = seat.memberId === null ? MAX_CONNECTIONS.spectators : MAX_CONNECTIONS.member;
    const others = open.get(spender) ?? 0;
    if (others >= max) refuse('tooManyConnections', { max });
    if (conn.readyState === 'closed') return;
    open.set(spender, others + 1);
    conn.once('close', () => {
      const left = (open.get(spender) ?? 1) - 1;
      if (left > 0) open.set(spender, left);
      else open.delete(spender);
    });
  }

  io.use(async (socket, next) => {
    try {
      const { roomId, token, as, parts, attend, looking } = parseOrRefuse(
        handshakeSchema,
        socket.handshake.auth,
      );
      // By its headers alone: a polling client's first request is long closed, and no longer has an address.
      const request = {
        headers: socket.handshake.headers,
        socket: { remoteAddress: socket.handshake.address },
      };
      const address = proxyAddress(request as IncomingMessage, isTrusted);
      const seat = { ...(await seatOfToken(services, roomId, token)), as };
      const spender = spenderOf(roomId, seat, address);
      await spend('connections', spender, seat.memberId === null ? SPECTATORS_CONNECTION : 1);
      await registry.use(roomId, (room) => viewerOf(room.state, seat));
      socket.data = { roomId, seat, spender, wantsParts: parts, attend, looking };
      if (tunnel && seat.memberId !== null && database.hasSpace())
        await noteOrigin(database.db, token, tunnel.hasBrought(socket.request) ? origins().publicUrl : null);
      if (settings.rateLimits === 'on') count(socket);
    } catch (error) {
      const data = replyTo(error, logger);
      return next(Object.assign(new Error(data.message), { data }));
    }
    next();
  });
  io.on('connection', (socket) => serve(socket, services, onCommand));
}
