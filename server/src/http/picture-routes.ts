import { Readable } from 'node:stream';
import { LIMITS } from '@volya/protocol';
import { addPicture, pictureFor, viewFor } from '@volya/room';
import { Refusal, refuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import { encodePortrait } from '../pictures/encode';
import { deletePicture, readPicture, writePicture } from '../pictures/store';
import { newId } from '../random';
import type { Services } from '../services';
import { asSeated, type RoomRoute } from './seated';
import { wholeUpload } from './upload';

export function pictureRoutes(app: FastifyInstance, services: Services): void {
  const { db } = services.database;

  app.post<RoomRoute>('/api/rooms/:roomId/portraits', (request, reply) =>
    asSeated(services, request, async (room, { memberId }) => {
      if (memberId === null) refuse('spectator');
      const { bytes, width, height } = await encodePortrait(await wholeUpload(request, LIMITS.portraitBytes));
      const picture = { id: newId(), kind: 'portrait', width, height, bytes: bytes.length } as const;
      await writePicture(db, room.id, picture.id, bytes);
      try {
        await room.submit({
          memberId,
          commandId: picture.id,
          decide: (state, context) => addPicture(state, picture, context),
        });
      } catch (error) {
        // After any other error the commit may have landed, and would then need these bytes.
        if (error instanceof Refusal) await deletePicture(db, room.id, picture.id);
        throw error;
      }
      reply.status(201);
      return { pictureId: picture.id };
    }),
  );

  app.get<{ Params: RoomRoute['Params'] & { pictureId: string } }>(
    '/api/rooms/:roomId/pictures/:pictureId',
    async (request, reply) => {
      const { roomId, pictureId } = request.params;
      const picture = await asSeated(services, request, ({ state }, viewer) =>
        pictureFor(state, viewer, viewFor(state, viewer), pictureId),
      );
      return reply
        .type('image/webp')
        .headers({
          'content-length': picture.bytes,
          'cache-control': 'private, max-age=31536000, immutable',
          vary: 'authorization',
        })
        .send(Readable.from(readPicture(db, roomId, picture.id), { objectMode: false }));
    },
  );
}
