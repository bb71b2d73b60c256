import type { ServerDetails } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';
import { absenceRoutes } from './absence-routes';
import { campaignRoutes } from './campaign-routes';
import { buildOfPages } from './client-files';
import { emblemRoutes } from './emblem-routes';
import { isGuest } from './founding';
import { gameRoutes } from './game-routes';
import { historyRoutes } from './history-routes';
import { journalRoutes } from './journal-routes';
import { keptSeatRoutes } from './kept-seat-routes';
import { logRoutes } from './log-routes';
import { mapRoutes } from './map-routes';
import { mirrorRoutes } from './mirror-routes';
import { pictureRoutes } from './picture-routes';
import { progressRoutes } from './progress';
import { roomRoutes } from './room-routes';
import { seatRoutes } from './seat-routes';
import { acceptUploads } from './upload';

/** A caller who has stopped reading an answer gives up their place in its queue. */
const SILENT_READER_MS = 60_000;

export function attachApi(app: FastifyInstance, services: Services): void {
  app.register(async (api) => {
    api.addHook('onRequest', async (_request, reply) => {
      reply.header('cache-control', 'no-store');
    });
    api.addHook('preHandler', async ({ method, routeOptions: { url = '' } }) => {
      if (method === 'POST' && !/^\/api\/seats|invitation$/.test(url)) services.database.requireSpace();
    });
    api.addHook('onSend', async ({ raw }) => {
      raw.socket.setTimeout(SILENT_READER_MS);
    });
    acceptUploads(api);
    api.get('/healthz', async () => {
      await services.database.sql`select 1`;
      return { ok: true };
    });
    const build = await buildOfPages();
    api.get(
      '/api/server',
      (request): ServerDetails => ({
        needsPassword: services.settings.roomPassword !== undefined,
        guestsOnly: isGuest(services, request),
        pushKey: services.pushKeys.publicKey,
        build,
      }),
    );
    roomRoutes(api, services);
    gameRoutes(api, services);
    seatRoutes(api, services);
    keptSeatRoutes(api, services);
    absenceRoutes(api, services);
    mirrorRoutes(api, services);
    logRoutes(api, services);
    journalRoutes(api, services);
    historyRoutes(api, services);
    campaignRoutes(api, services);
    progressRoutes(api, services);
    pictureRoutes(api, services);
    mapRoutes(api, services);
    emblemRoutes(api);
    api.all('/api/*', () => refuse('noSuchRoute'));
  });
}
