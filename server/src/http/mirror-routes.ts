import { MIRROR_SERVICES } from '@volya/protocol';
import { noteMirror } from '@volya/room';
import { parseOrRefuse } from '@volya/rules/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { follow } from '../errands/following';
import { connectionOf, mirrorsOf } from '../mirrors/connections';
import { SERVICES } from '../mirrors/messengers';
import type { Services } from '../services';
import { asGm, type RoomRoute } from './seated';

type MirrorRoute = RoomRoute<'service'>;

const serviceIn = ({ params }: FastifyRequest<MirrorRoute>) =>
  parseOrRefuse(z.enum(MIRROR_SERVICES), params.service);

export function mirrorRoutes(app: FastifyInstance, services: Services): void {
  app.get<RoomRoute>('/api/rooms/:roomId/mirrors', (request, reply) =>
    asGm(services, request, reply, ({ id }) => mirrorsOf(services, id)),
  );

  app.post<MirrorRoute>('/api/rooms/:roomId/mirrors/:service', (request, reply) =>
    asGm(services, request, reply, async (room, { memberId }, seat) => {
      const service = serviceIn(request);
      const mirror = SERVICES[service].read(request.body);
      services.outbound.requireAllowed(service, mirror.url);
      await follow(room, seat);
      const connection = connectionOf(services, room, service);
      if (!(await connection.exists())) await room.submit({ from: seat, decide: noteMirror('mirrored') });
      await connection.connect(mirror, memberId);
      return mirrorsOf(services, room.id);
    }),
  );

  app.post<MirrorRoute>('/api/rooms/:roomId/mirrors/:service/test', (request, reply) =>
    asGm(services, request, reply, async (room) => {
      await connectionOf(services, room, serviceIn(request)).test();
      return mirrorsOf(services, room.id);
    }),
  );

  app.delete<MirrorRoute>('/api/rooms/:roomId/mirrors/:service', (request, reply) =>
    asGm(services, request, reply, async (room, _viewer, seat) => {
      if (await connectionOf(services, room, serviceIn(request)).disconnect())
        await room.submit({ from: seat, decide: noteMirror('unmirrored') });
      return mirrorsOf(services, room.id);
    }),
  );
}
