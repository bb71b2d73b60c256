import type { ImportedRoom } from '@volya/protocol';
import type { FastifyInstance } from 'fastify';
import { exportCampaign } from '../campaign-file/export';
import { importCampaign } from '../campaign-file/import';
import { campaignFileLimits } from '../limits/quota';
import { networkOf } from '../limits/rates';
import type { Services } from '../services';
import { sendDownload } from './download';
import { requireMayFound } from './founding';
import { asGm, type RoomRoute } from './seated';
import { uploadOf } from './upload';
import { whileWanted } from './while-wanted';

export function campaignRoutes(app: FastifyInstance, services: Services): void {
  const { settings, progress } = services;

  app.get<RoomRoute>('/api/rooms/:roomId/export', async (request, reply) =>
    sendDownload(
      reply,
      await asGm(services, request, reply, (room) =>
        exportCampaign(services, room, progress.track(request, reply)),
      ),
    ),
  );

  app.post('/api/rooms/import', async (request, reply): Promise<ImportedRoom> => {
    await requireMayFound(services, request);
    const founded = await services.lanes.uploads.run(networkOf(request.ip), () =>
      importCampaign(services, uploadOf(request, campaignFileLimits(settings).packed), {
        onProgress: progress.track(request, reply),
        signal: whileWanted(reply),
      }),
    );
    request.log.info({ roomId: founded.roomId }, 'A room was imported');
    reply.status(201);
    return founded;
  });
}
