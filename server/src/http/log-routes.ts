import { logQuerySchema } from '@volya/protocol';
import { parseOrRefuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';
import { asSeated, type RoomRoute } from './seated';

export function logRoutes(app: FastifyInstance, services: Services): void {
  app.get<RoomRoute>('/api/rooms/:roomId/log', (request) =>
    asSeated(services, request, (room, viewer) =>
      room.page(viewer, parseOrRefuse(logQuerySchema, request.query)),
    ),
  );
}
