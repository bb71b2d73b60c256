import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '@volya/protocol';
import type { RollDie } from '@volya/rules/core';
import type { GameBundle } from '@volya/text';
import Fastify, { type FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { addressesOf } from './addresses';
import { backUpBeforeUpgrade, keepBackedUp } from './backups/automatic-backups';
import { NO_PEERS } from './cluster/news';
import { keepSignedIn } from './cluster/nodes';
import { keepPolling } from './cluster/poll';
import { joinPeers } from './cluster/redis';
import { performTask, type Task } from './command-line/tasks';
import { takeTasks } from './command-line/through-server';
import { CommitStore } from './commits/store';
import { openDatabase } from './database/database';
import { Outbound } from './errands/outbound';
import { keepRunningErrands, TICK_MS } from './errands/runner';
import { FILES } from './files';
import { BUILT_IN_GAMES } from './games';
import { attachApi } from './http/api';
import { servePages } from './http/client-files';
import { sendError } from './http/errors';
import { listen } from './http/listen';
import { ProgressBoard } from './http/progress';
import { addSecurityHeaders } from './http/security';
import { newLanes } from './limits/lanes';
import { Pace } from './limits/pace';
import { Quota, quotaOf } from './limits/quota';
import { rateLimits } from './limits/rates';
import { Cutter } from './maps/cutter';
import { logOptions } from './monitoring/logs';
import { serveMetrics } from './monitoring/metrics';
import { watchForRecovery } from './monitoring/outages';
import { pushKeysOf } from './push/sending';
import { fairDie } from './random';
import { keepSwept } from './rooms/erase';
import { Registry } from './rooms/registry';
import { LogSearch } from './search/log-search';
import type { Services } from './services';
import { readSettings, type Settings } from './settings';
import { Tunnel } from './sharing/tunnel';
import { channelsOf } from './socket/channels';
import { attachGateway, type SocketServer } from './socket/gateway';
import { cutOffLaggards } from './socket/laggards';
import { parser } from './socket/parser';
import { Bookmarks } from './unread/bookmarks';
import { Lookers } from './unread/lookers';

export interface ServerOptions extends Partial<Settings> {
  /** Tests script the dice here. No setting or route can. */
  rollDie?: RollDie;
  /** And the clock, with how often errands are looked for. */
  now?: () => number;
  tickMs?: number;
  /** Hears each address that the tunnel gets. */
  onShared?: (address: string) => void;
  games?: readonly GameBundle[];
  /** Mounts the client in place of the built one. */
  pages?: (app: FastifyInstance) => Promise<void>;
}

interface RunningServer {
  port: number;
  url: string;
  networkUrl: string | null;
  /** Finishes the commands under way, then closes the database. */
  close(): Promise<void>;
}

/** How long an unused room stays in memory. */
const IDLE_ROOM_MS = 60_000;
/** Longer than any job that sends nothing meanwhile, such as an import. */
const SILENT_CALLER_MS = 30 * 60_000;

/** Opens and migrates the database, and serves the API, the sockets and the client on one port. */
export async function createServer(options: ServerOptions = {}): Promise<RunningServer> {
  const {
    rollDie = fairDie,
    now = Date.now,
    tickMs = TICK_MS,
    games = BUILT_IN_GAMES,
    pages = servePages,
    onShared,
    ...chosen
  } = options;
  const settings = { ...readSettings({}), ...chosen };
  // The tunnel's program is a proxy on this machine.
  if (settings.share) settings.trustProxy = [...(settings.trustProxy ?? []), 'loopback'];
  const database = await openDatabase({
    ...settings,
    beforeUpgrade: backUpBeforeUpgrade(settings),
    onChoreFailed: (err) => app.log.warn({ err }, 'Housekeeping failed'),
  });

  const app: FastifyInstance = Fastify({
    ...logOptions(settings),
    trustProxy: settings.trustProxy ?? false,
    frameworkErrors: sendError,
    connectionTimeout: SILENT_CALLER_MS,
  });
  app.setErrorHandler(sendError);
  const servesBuiltPages = pages === servePages;
  // In development, other upgrades on this server belong to the client's hot reload.
  const io: SocketServer = new Server(app.server, {
    parser,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    destroyUpgrade: servesBuiltPages,
  });
  const logger = app.log;
  const onPostgres = settings.databaseUrl !== undefined;
  const store = new CommitStore(database);
  const spend = rateLimits(settings);
  let peers = NO_PEERS;
  const registry = new Registry(
    {
      db: database.db,
      store,
      channels: channelsOf(io, logger),
      tellPeers: (news) => peers.tell(news),
      onOpened: (room) => services.search.opened(room),
      quota: new Quota(quotaOf(settings).log, spend),
      rollDie,
      now,
      logger,
    },
    games,
    IDLE_ROOM_MS,
    onPostgres,
  );
  if (settings.redisUrl)
    peers = await joinPeers(settings.redisUrl, logger, (nodeId, news) =>
      registry.peek(news.roomId)?.hear(nodeId, news),
    );
  const tunnel = settings.share
    ? new Tunnel(settings, logger, (address) => settings.publicUrl ?? onShared?.(address))
    : undefined;
  let { port } = settings;
  const services: Services = {
    settings,
    database,
    registry,
    store,
    progress: new ProgressBoard(),
    rollDie,
    now,
    origins: () => ({
      publicUrl: settings.publicUrl ?? tunnel?.address ?? null,
      networkUrl: addressesOf(settings.host, port).network,
      ...(tunnel && { shared: true }),
    }),
    tunnel,
    outbound: new Outbound(settings.outboundAllow, now),
    pushKeys: await pushKeysOf(database.db),
    search: new LogSearch(database, registry),
    lookers: new Lookers(registry),
    bookmarks: new Bookmarks(database),
    spend,
    lanes: newLanes(),
    cutter: new Cutter(),
    pace: settings.rateLimits === 'on' ? new Pace(() => registry.size > 1) : undefined,
    logger,
  };
  const chores = [
    keepSwept(services),
    () => services.search.stop(),
    await keepRunningErrands(services, tickMs),
    cutOffLaggards(io, logger),
    watchForRecovery(database.sql, logger),
    ...(onPostgres
      ? [keepPolling(services, peers), await keepSignedIn(database.db, services.lookers)]
      : [keepBackedUp(services)]),
  ];

  async function close(): Promise<void> {
    app.server.close();
    tunnel?.close();
    // Commands under way are answered before the sockets go. One that comes later is sent again to the next server.
    await registry.drain();
    await setImmediate();
    io.engine.close();
    await registry.drain();
    await Promise.all([...chores.map((stop) => stop()), services.bookmarks.saveAll()]);
    peers.close();
    app.server.closeAllConnections();
    await app.close();
    services.cutter.close();
    await database.close();
  }

  try {
    await addSecurityHeaders(app, servesBuiltPages ? FILES.web : null);
    await pages(app);
    attachApi(app, services);
    const onCommand = await serveMetrics(app, settings.metricsToken, {
      rooms: () => registry.size,
      sockets: () => io.engine.clientsCount,
    });
    attachGateway(io, services, onCommand);
    port = await listen(app, settings);
    const { local, network } = addressesOf(settings.host, port);
    const perform = (task: Task) =>
      performTask(database, games, task, services.origins().publicUrl ?? network ?? local);
    database.lock?.serve(takeTasks(database.lock.secret, perform, app.log));
    if (settings.share) await tunnel?.open(settings.share, app.server);
    return { port, url: local, networkUrl: network, close };
  } catch (error) {
    await close();
    throw error;
  }
}
