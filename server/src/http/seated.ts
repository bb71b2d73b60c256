import type { Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import type { FastifyRequest } from 'fastify';
import type { LiveRoom } from '../rooms/live-room';
import { memberOfToken } from '../seats/seats';
import type { Services } from '../services';

export interface RoomRoute {
  Params: { roomId: string };
}

/** Runs `work` for whoever the request's bearer token seats in the room that it names. */
export async function asSeated<Result>(
  { database, registry }: Services,
  request: FastifyRequest<RoomRoute>,
  work: (room: LiveRoom, viewer: Viewer) => Result | Promise<Result>,
): Promise<Result> {
  const { roomId } = request.params;
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? refuse('badToken');
  const memberId = await memberOfToken(database.db, roomId, token);
  return registry.use(roomId, (room) => work(room, room.viewerOf(memberId)));
}

export const asGm: typeof asSeated = (services, request, work) =>
  asSeated(services, request, (room, viewer) =>
    viewer.role === 'gm' ? work(room, viewer) : refuse('gmOnly'),
  );
