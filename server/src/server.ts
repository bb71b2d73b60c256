import type { AddressInfo } from 'node:net';
import { LIMITS } from '@volya/protocol';
import type { Game, RollDie } from '@volya/rules/core';
import { games as builtInGames } from '@volya/rules/games';
import Fastify, { type FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { addressesOf } from './addresses';
import { CommitStore } from './commits/store';
import { openDatabase } from './database/database';
import { attachApi } from './http/api';
import { sendError } from './http/errors';
import { servePages } from './http/pages';
import { ProgressBoard } from './http/progress';
import { fairDie } from './random';
import { keepSwept } from './rooms/erase';
import { Registry } from './rooms/registry';
import { readSettings, type Settings } from './settings';
import { channelsOf } from './socket/channels';
import { attachGateway, type SocketServer } from './socket/gateway';
import { errorCode, StartupError } from './startup-error';

export interface ServerOptions extends Partial<Settings> {
  /** Tests script the dice here. No setting or route can. */
  rollDie?: RollDie;
  games?: readonly Game[];
  /** Mounts the client in place of the built one. */
  pages?: (app: FastifyInstance) => Promise<void>;
  /** How long an unused room stays in memory. */
  idleRoomMs?: number;
}

export interface RunningServer {
  port: number;
  url: string;
  networkUrl: string | null;
  /** Finishes the commands under way, then closes the database. */
  close(): Promise<void>;
}

async function listen(app: FastifyInstance, { port, host }: Settings): Promise<number> {
  try {
    // Given no host, Node takes every interface: IPv6 too, where there is any.
    await app.ready();
    await new Promise<void>((resolve, reject) =>
      app.server.once('error', reject).listen({ port, host }, resolve),
    );
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    switch (errorCode(error)) {
      case 'EADDRINUSE':
        throw new StartupError(
          `Port ${port} is in use; stop the program that has it, or set PORT to another.`,
        );
      case 'EACCES':
        throw new StartupError(`This user may not listen on port ${port}; set PORT to 1024 or above.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new StartupError(`HOST is ${host}, which is not an address of this machine.`);
      default:
        throw error;
    }
  }
}

/** Opens and migrates the database, and serves the API, the sockets and the client on one port. */
export async function createServer(options: ServerOptions = {}): Promise<RunningServer> {
  const {
    rollDie = fairDie,
    games = builtInGames,
    pages = servePages,
    idleRoomMs = 60_000,
    ...chosen
  } = options;
  const settings = { ...readSettings({}), ...chosen };
  const database = await openDatabase(settings);

  const app = Fastify({ logger: { level: 'warn' }, frameworkErrors: sendError });
  app.setErrorHandler(sendError);
  // Other upgrades on this server belong to the development client's hot reload.
  const io: SocketServer = new Server(app.server, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    destroyUpgrade: pages === servePages,
  });

  const logger = app.log;
  const channels = channelsOf(io, logger);
  const store = new CommitStore(database);
  const registry = new Registry({ db: database.db, store, channels, rollDie, logger }, games, idleRoomMs);
  const services = { settings, database, registry, store, progress: new ProgressBoard(), rollDie, logger };
  const stopSweeping = keepSwept(services);
  attachApi(app, services);
  attachGateway(io, services);

  async function close(): Promise<void> {
    app.server.close();
    io.engine.close();
    await registry.drain();
    await stopSweeping();
    app.server.closeAllConnections();
    await app.close();
    await database.close();
  }

  try {
    await pages(app);
    const port = await listen(app, settings);
    const { local, network } = addressesOf(settings.host, port);
    return { port, url: local, networkUrl: network, close };
  } catch (error) {
    await close();
    throw error;
  }
}
