import { entryIdsSchema, logQuerySchema } from '@volya/protocol';
import { entryFor } from '@volya/room';
import { parseOrRefuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import { filterOf } from '../log/filter';
import { readPage } from '../log/paging';
import type { Services } from '../services';
import { sendJson } from './json-stream';
import { asSeated, type RoomRoute } from './seated';
import { whileWanted } from './while-wanted';

export function logRoutes(app: FastifyInstance, services: Services): void {
  app.get<RoomRoute>('/api/rooms/:roomId/log', (request, reply) =>
    asSeated(services, request, reply, async (room, viewer) => {
      const query = parseOrRefuse(logQuerySchema, request.query);
      // Before the index is asked, which will then know all of it.
      const { log } = room;
      const filter = filterOf(query, await services.search.filterFor(room, viewer, query));
      return readPage(log, viewer, { ...query, filter, signal: whileWanted(reply) });
    }),
  );

  app.get<RoomRoute>('/api/rooms/:roomId/entries', (request, reply) =>
    asSeated(services, request, reply, (room, viewer) => {
      const { ids } = parseOrRefuse(entryIdsSchema, request.query);
      async function* entries() {
        for await (const stored of room.log.current(ids))
          yield* stored.flatMap((entry) => entryFor(entry, viewer, room.state) ?? []);
      }
      return sendJson(reply, { entries: entries() });
    }),
  );
}
