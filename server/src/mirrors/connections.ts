import { MIRROR_SERVICES, type MirrorService, type MirrorStatus } from '@volya/protocol';
import { roomRecord } from '@volya/room';
import { refuse } from '@volya/rules/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { errands } from '../database/schema';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { WORDS } from '../words';
import type { MirrorNotes } from './delivery';
import { type Mirror, piecesOf, post } from './messengers';

/** A worker's lease is left to run, or another would post the same message. */
const restingUntil = (time: number) =>
  sql`case when errands.holder is null then ${time}::bigint else errands.not_before end`;

export async function mirrorsOf(
  { database }: Services,
  roomId: string,
): Promise<{ mirrors: MirrorStatus[] }> {
  const rows = await database.db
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

/** A room's mirror on one service, which is a row among the errands. */
export function connectionOf(
  { database: { db }, outbound, spend, now }: Services,
  room: LiveRoom,
  service: MirrorService,
) {
  const id = `${room.id}/${service}`;
  const isIt = eq(errands.id, id);
  return {
    exists: async () => (await db.$count(errands, isIt)) > 0,

    /** One that replaces another keeps its place in the log, so what could not be posted is not lost. */
    async connect(mirror: Mirror, memberId: string | null): Promise<void> {
      const set = { memberId, target: JSON.stringify(mirror), dueAt: now(), notes: '{}', failures: 0 };
      await db
        .insert(errands)
        // A new one has nothing to post, and an empty delivery would overwrite what its test found.
        .values({ id, roomId: room.id, kind: service, cursor: room.log.head, ...set, dueAt: null })
        .onConflictDoUpdate({ target: errands.id, set: { ...set, notBefore: restingUntil(0) } });
    },

    /** Posts a greeting, and notes how that went. */
    async test(): Promise<void> {
      const [errand = refuse('noSuchMirror')] = await db.select().from(errands).where(isIt);
      const [mirror, notes]: [Mirror, MirrorNotes] = [JSON.parse(errand.target), JSON.parse(errand.notes)];
      if (notes.failure?.why === 'busy' && errand.notBefore > now()) return;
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
    },

    /** False if there was none. */
    disconnect: async () => (await db.delete(errands).where(isIt).returning({ id: errands.id })).length > 0,
  };
}
