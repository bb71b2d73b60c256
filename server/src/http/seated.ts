import { Readable } from 'node:stream';
import type { Viewer } from '@volya/protocol';
import { type Seat, viewerOf } from '@volya/room';
import { idSchema, parseOrRefuse, refuse } from '@volya/rules/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { WAITING } from '../limits/lanes';
import type { LiveRoom } from '../rooms/live-room';
import { seatOfToken, spenderOf } from '../seats/seats';
import type { Services } from '../services';
import { untilClosed } from './while-wanted';

export interface RoomRoute<More extends string = never> {
  Params: Record<'roomId' | More, string>;
}

const switchSchema = z.stringbool();
const viewingAsSchema = z.object({ as: idSchema.optional() });

export const bearerOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? refuse('badToken');

/** It reads much of the log, or takes a file. */
function isHeavy({ routeOptions, body, query }: FastifyRequest): boolean {
  const { q, kind, character, ooc, digest } = query as Partial<Record<string, unknown>>;
  return (
    /\/(export|report|summary|moments)$/.test(routeOptions.url ?? '') ||
    body instanceof Readable ||
    Boolean(q || kind || character || switchSchema.safeParse(digest).data) ||
    switchSchema.safeParse(ooc).data === false
  );
}

/** Which of a seat's queues a request waits in. What costs next to nothing waits in none. */
function laneOf({ routeOptions: { url = '' }, body }: FastifyRequest): keyof typeof WAITING | undefined {
  if (body instanceof Readable) return 'uploads';
  if (/:(pictureId|row)$/.test(url)) return 'pictures';
  if (/\/(export|report)$/.test(url)) return 'downloads';
  return /\/(log|pages|:pageId|entries|contents|summary|moments|unread|:momentId)$/.test(url)
    ? 'reads'
    : undefined;
}

/** Runs `work` for whoever the request's bearer token seats in the room that it names. A GET may look `?as=` another viewer. */
export async function asSeated<Result>(
  services: Services,
  request: FastifyRequest<RoomRoute>,
  reply: FastifyReply,
  work: (room: LiveRoom, viewer: Viewer, seat: Seat) => Result | Promise<Result>,
): Promise<Result> {
  const { registry, spend, lanes } = services;
  const { roomId } = request.params;
  const token = bearerOf(request);
  const { as } = parseOrRefuse(viewingAsSchema, request.query);
  const seat = { ...(await seatOfToken(services, roomId, token)), as };
  if (as !== undefined && request.method !== 'GET') refuse('viewingAs');
  const spender = spenderOf(roomId, seat, request.ip);
  await spend(
    isHeavy(request) ? 'heavy' : request.routeOptions.url?.endsWith(':row') ? 'tiles' : 'requests',
    spender,
  );

  const lane = laneOf(request);
  const run = async () =>
    reply.raw.closed
      ? refuse('malformed', { problem: 'the request was broken off' })
      : registry.use(roomId, (room) => work(room, viewerOf(room.state, seat), seat));
  return lane ? lanes[lane].hold(spender, run, untilClosed(reply)) : run();
}

export const asGm: typeof asSeated = (services, request, reply, work) =>
  asSeated(services, request, reply, (room, viewer, seat) =>
    viewer.role === 'gm' ? work(room, viewer, seat) : refuse('gmOnly'),
  );
