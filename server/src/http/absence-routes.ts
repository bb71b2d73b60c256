import { endpointSchema, pushSchema, unreadQuerySchema } from '@volya/protocol';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import { subscribe, unsubscribe } from '../push/devices';
import type { Services } from '../services';
import { unreadIn } from '../unread/unread';
import { asSeated, type RoomRoute } from './seated';
import { whileWanted } from './while-wanted';

/** For a member who is not at the table: what they have missed, and being told of it. */
export function absenceRoutes(app: FastifyInstance, services: Services): void {
  app.get<RoomRoute>('/api/rooms/:roomId/unread', (request, reply) =>
    asSeated(services, request, reply, async (room, viewer) => {
      const { digest } = parseOrRefuse(unreadQuerySchema, request.query);
      await services.bookmarks.save(room.id, viewer.memberId ?? '');
      return unreadIn(services.database.db, room, viewer, {
        digest,
        signal: whileWanted(reply),
        now: services.now(),
      });
    }),
  );

  app.post<RoomRoute>('/api/rooms/:roomId/push', (request, reply) =>
    asSeated(services, request, reply, async (room, viewer, seat) => {
      // Apple's service refuses a sender that is called localhost.
      const host = URL.parse(`https://${request.host}`)?.hostname.replace(/^localhost$/, '') || '127.0.0.1';
      const wanted = { ...parseOrRefuse(pushSchema, request.body), subject: `https://${host}` };
      await subscribe(services, { room, viewer, seat }, wanted);
      return reply.status(201).send({ ok: true });
    }),
  );

  app.delete<RoomRoute>('/api/rooms/:roomId/push', (request, reply) =>
    asSeated(services, request, reply, async (room, { memberId }) => {
      const { endpoint } = parseOrRefuse(endpointSchema, request.body);
      await unsubscribe(services, room, memberId ?? refuse('spectator'), endpoint);
      return reply.status(204).send();
    }),
  );
}
