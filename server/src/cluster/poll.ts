import { setTimeout } from 'node:timers/promises';
import type { Services } from '../services';
import type { Peers } from './news';

/** For one pass over every room in memory: behind Redis's wake-ups, and in place of them. */
const PASS_MS = { linked: 5000, alone: 1000 };
const ROOMS_AT_ONCE = 50;

/** Finds the commits and deletions that this node was not told of. Returns how to stop. */
export function keepPolling(
  { database: { sql }, registry }: Pick<Services, 'database' | 'registry'>,
  peers: Peers,
): () => void {
  const stop = new AbortController();

  async function check(ids: string[]): Promise<void> {
    const rows = await sql<{ id: string; seq: number }[]>`
      select id, (select max(seq) from commits where room_id = rooms.id) as seq
      from rooms where id = any(${ids}::text[]) and hidden_at is null`;
    const heads = new Map(rows.map(({ id, seq }) => [id, seq]));
    for (const roomId of ids) {
      const seq = heads.get(roomId);
      registry
        .peek(roomId)
        ?.hear('', seq === undefined ? { type: 'deleted', roomId } : { type: 'commit', roomId, seq });
    }
  }

  async function poll(): Promise<never> {
    for (;;) {
      const rooms = registry.loaded();
      const parts = Math.max(1, Math.ceil(rooms.length / ROOMS_AT_ONCE));
      // Spread over the pass, so that no command waits behind all of it.
      for (let part = 0; part < parts; part++) {
        await setTimeout(PASS_MS[peers.linked ? 'linked' : 'alone'] / parts, null, {
          signal: stop.signal,
          ref: false,
        });
        const some = rooms.slice(part * ROOMS_AT_ONCE, (part + 1) * ROOMS_AT_ONCE);
        for (const room of some) room.presence.refresh();
        // If the database is away, the commands that meet that will say so.
        if (some.length > 0) await check(some.map(({ id }) => id)).catch(() => {});
      }
    }
  }
  poll().catch(() => {});
  return () => stop.abort();
}
