import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { KeptSeat } from '@volya/protocol';
import { idSchema, parseOrRefuse } from '@volya/rules/core';
import { parse, serialize } from 'cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { FILES } from '../files';
import type { Services } from '../services';
import { asSeated, bearerOf, type RoomRoute } from './seated';

/** The cookies go to these routes alone, and no other route takes one for a token. */
const PATH = '/api/seats';
/** The longest that browsers allow. Each visit renews it. */
const LIFE_SECONDS = 400 * 24 * 3600;
/** More would outgrow the 8 KB of headers that proxies take. */
const MAX_KEPT = 60;
const MAX_CARRIED = 20;

type Place = Pick<KeptSeat, 'roomId' | 'seat'>;
const placeSchema = z.object({ roomId: idSchema, seat: idSchema });

function seatsInCookies({ headers }: FastifyRequest): (KeptSeat & { visitedAt: number })[] {
  return Object.entries(parse(headers.cookie ?? '')).flatMap(([name, value = '']) => {
    const [prefix, roomId, seat] = name.split('.');
    const [token, visitedAt] = value.split('.');
    const place = placeSchema.safeParse({ roomId, seat }).data;
    return prefix === 'volya' && place && token ? { ...place, token, visitedAt: Number(visitedAt) } : [];
  });
}

/** Safari deletes what a page stored after a week away, but leaves a cookie that the server set. So each seat is kept in one too. */
export function keptSeatRoutes(app: FastifyInstance, services: Services): void {
  const setCookie = (reply: FastifyReply, { roomId, seat }: Place, token: string | null) =>
    reply.header(
      'set-cookie',
      serialize(`volya.${roomId}.${seat}`, token === null ? '' : `${token}.${Date.now()}`, {
        path: PATH,
        maxAge: token === null ? 0 : LIFE_SECONDS,
        httpOnly: true,
        sameSite: 'strict',
        secure: reply.request.protocol === 'https',
      }),
    );

  app.get(PATH, (request): KeptSeat[] =>
    seatsInCookies(request).map(({ roomId, seat, token }) => ({ roomId, seat, token })),
  );

  // An iPhone's home-screen app has storage of its own, so its first address brings the seats along.
  app.get(`${PATH}/manifest`, async (request, reply) => {
    const latest = seatsInCookies(request)
      .sort((a, b) => b.visitedAt - a.visitedAt)
      .slice(0, MAX_CARRIED);
    const seats = latest.map(({ roomId, token }) => `${roomId}.${token}`).join();
    const manifest = JSON.parse(await readFile(join(FILES.web, 'manifest.webmanifest'), 'utf8'));
    return reply
      .type('application/manifest+json')
      .send(JSON.stringify({ ...manifest, start_url: `/#seats=${seats}` }));
  });

  app.post<RoomRoute>(`${PATH}/:roomId`, (request, reply) =>
    asSeated(services, request, reply, ({ id: roomId }, { memberId }) => {
      const seat = memberId ?? 'spectator';
      const others = seatsInCookies(request).filter((kept) => kept.roomId !== roomId || kept.seat !== seat);
      for (const stale of others.sort((a, b) => b.visitedAt - a.visitedAt).slice(MAX_KEPT - 1))
        setCookie(reply, stale, null);
      return setCookie(reply, { roomId, seat }, bearerOf(request)).status(204).send();
    }),
  );

  app.delete(`${PATH}/:roomId/:seat`, (request, reply) =>
    setCookie(reply, parseOrRefuse(placeSchema, request.params), null).status(204).send(),
  );
}
