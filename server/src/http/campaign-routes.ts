import type { FoundedRoom } from '@volya/protocol';
import type { FastifyInstance } from 'fastify';
import { exportCampaign } from '../campaign/export';
import { sizeLimits } from '../campaign/format';
import { importCampaign } from '../campaign/import';
import type { Services } from '../services';
import { requireMayFound } from './door';
import { sendDownload, whileWanted } from './download';
import { asGm, type RoomRoute } from './seated';
import { uploadOf } from './upload';

export function campaignRoutes(app: FastifyInstance, services: Services): void {
  const { settings, progress } = services;

  app.get<RoomRoute>('/api/rooms/:roomId/export', async (request, reply) =>
    sendDownload(
      reply,
      await asGm(services, request, (room) => exportCampaign(services, room, progress.track(request, reply))),
    ),
  );

  app.post('/api/rooms/import', async (request, reply): Promise<FoundedRoom> => {
    await requireMayFound(services, request);
    const founded = await importCampaign(services, uploadOf(request, sizeLimits(settings).packed), {
      onProgress: progress.track(request, reply),
      signal: whileWanted(reply),
    });
    request.log.info({ roomId: founded.roomId }, 'A room was imported');
    reply.status(201);
    return founded;
  });
}
