import { MIRROR_SERVICES, type MirrorService, type MirrorStatus } from '@volya/protocol';
import { noteMirror, roomRecord } from '@volya/room';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { errands } from '../database/schema';
import { follow } from '../errands/following';
import type { MirrorNotes } from '../mirrors/delivery';
import { type Mirror, piecesOf, post, SERVICES } from '../mirrors/messengers';
import type { Services } from '../services';
import { WORDS } from '../words';
import { asGm, type RoomRoute } from './seated';

/** A worker's lease is left to run, or another would post the same message. */
const restingUntil = (time: number) =>
  sql`case when errands.holder is null then ${time}::bigint else errands.not_before end`;

type MirrorRoute = RoomRoute<'service'>;

function named({ params }: FastifyRequest<MirrorRoute>) {
  const service = parseOrRefuse(z.enum(MIRROR_SERVICES), params.service);
  const id = `${params.roomId}/${service}`;
  return { service, id, isIt: eq(errands.id, id) };
}

export function mirrorRoutes(app: FastifyInstance, services: Services): void {
  const { database, outbound, spend, now } = services;
  const { db } = database;

  async function statusesOf(roomId: string): Promise<{ mirrors: MirrorStatus[] }> {
    const rows = await db
      .select()
      .from(errands)
      .where(and(eq(errands.roomId, roomId), inArray(errands.kind, MIRROR_SERVICES)))
      .orderBy(errands.kind);
    return {
      mirrors: rows.map(({ kind, target, notes }) => {
        const { sentAt = null, failure = null }: MirrorNotes = JSON.parse(notes);
        return { service: kind as MirrorService, lang: (JSON.parse(target) as Mirror).lang, sentAt, failure };
      }),
    };
  }

  app.get<RoomRoute>('/api/rooms/:roomId/mirrors', (request, reply) =>
    asGm(services, request, reply, ({ id }) => statusesOf(id)),
  );

  // One that replaces another keeps its place in the log, so what could not be posted is not lost.
  app.post<MirrorRoute>('/api/rooms/:roomId/mirrors/:service', (request, reply) =>
    asGm(services, request, reply, async (room, { memberId }, seat) => {
      const { service, id, isIt } = named(request);
      const mirror = SERVICES[service].read(request.body);
      outbound.requireAllowed(service, mirror.url);
      await follow(room, seat);
      if ((await db.$count(errands, isIt)) === 0)
        await room.submit({ from: seat, decide: noteMirror('mirrored') });
      const set = { memberId, target: JSON.stringify(mirror), dueAt: now(), notes: '{}', failures: 0 };
      await db
        .insert(errands)
        // A new one has nothing to post, and an empty delivery would overwrite what its test found.
        .values({ id, roomId: room.id, kind: service, cursor: room.log.head, ...set, dueAt: null })
        .onConflictDoUpdate({ target: errands.id, set: { ...set, notBefore: restingUntil(0) } });
      return statusesOf(room.id);
    }),
  );

  app.post<MirrorRoute>('/api/rooms/:roomId/mirrors/:service/test', (request, reply) =>
    asGm(services, request, reply, async (room) => {
      const { service, isIt } = named(request);
      const [errand = refuse('noSuchMirror')] = await db.select().from(errands).where(isIt);
      const [mirror, notes]: [Mirror, MirrorNotes] = [JSON.parse(errand.target), JSON.parse(errand.notes)];
      if (notes.failure?.why === 'busy' && errand.notBefore > now()) return statusesOf(room.id);
      await spend('tests', room.id);

      const { t, label } = WORDS[mirror.lang];
      const [text = ''] = piecesOf(
        service,
        t('mirror.greeting', { name: label(roomRecord(room.state).name) }),
      );
      const { failure, restMs } = await post(outbound, service, mirror, text);
      const told: MirrorNotes = { ...notes, failure, ...(!failure && { sentAt: now() }) };
      // If a delivery has begun meanwhile, its own outcome will say as much.
      await db
        .update(errands)
        .set({ notes: JSON.stringify(told), notBefore: restingUntil(now() + restMs), failures: 0 })
        .where(and(isIt, eq(errands.notes, errand.notes)));
      return statusesOf(room.id);
    }),
  );

  app.delete<MirrorRoute>('/api/rooms/:roomId/mirrors/:service', (request, reply) =>
    asGm(services, request, reply, async (room, _viewer, seat) => {
      const gone = await db.delete(errands).where(named(request).isIt).returning({ id: errands.id });
      if (gone.length > 0) await room.submit({ from: seat, decide: noteMirror('unmirrored') });
      return statusesOf(room.id);
    }),
  );
}
