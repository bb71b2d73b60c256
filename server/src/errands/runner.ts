import { Refusal } from '@volya/rules/core';
import { and, eq, lte, ne, notInArray, type SQL, sql } from 'drizzle-orm';
import { isPassing } from '../database/faults';
import { ERRAND_KINDS, errands } from '../database/schema';
import { every } from '../every';
import { runMirror } from '../mirrors/delivery';
import { runPush } from '../push/delivery';
import { newId } from '../random';
import type { Services } from '../services';
import { runDeadline } from './deadline';
import { type Errand, type Progress, type Run, retry } from './errand';
import { CALL_MS } from './outbound';

const RUNS: Record<Errand['kind'], Run> = {
  deadline: runDeadline,
  push: runPush,
  discord: runMirror,
  telegram: runMirror,
};

/** Deadlines are asked for as none of these. Asked for by name, a planner with no statistics walks the table. */
const CHANNELS = ERRAND_KINDS.filter((kind) => kind !== 'deadline');

export const TICK_MS = 1000;
/** After this, the errand of a node that has died is another's to take. */
export const LEASE_MS = 2 * CALL_MS;
/** Apart, so that services which hang hold up no deadline. */
const AT_ONCE = { deadlines: 50, channels: 100 };

/** Runs the errands that are due, of rooms in memory or not. With none, a tick is one query. Returns how to stop. */
export async function keepRunningErrands(
  services: Services,
  tickMs: number,
): Promise<() => Promise<unknown>> {
  const { database, registry, settings, logger, now } = services;
  const { db } = database;
  const running = new Map<Promise<unknown>, Errand>();

  function claim(): Promise<Errand[]> {
    const at = now();
    // A lease runs out under its holder when a laptop sleeps.
    const isNotRunning = sql`id <> all(string_to_array(${[...running.values()].map(({ id }) => id).join()}, ','))`;
    const due = (ofKind: SQL, limit: number) =>
      sql`array${db
        .select({ id: errands.id })
        .from(errands)
        .where(and(ofKind, lte(errands.dueAt, at), lte(errands.notBefore, at), isNotRunning))
        .orderBy(errands.dueAt)
        .limit(limit)
        .for('update', { skipLocked: true })}`;
    const deadlines = [...running.values()].filter(({ kind }) => kind === 'deadline').length;
    const ids = sql`${due(notInArray(errands.kind, CHANNELS), AT_ONCE.deadlines - deadlines)} || ${due(
      ne(errands.kind, 'deadline'),
      AT_ONCE.channels - (running.size - deadlines),
    )}`;
    return db
      .update(errands)
      .set({ notBefore: at + LEASE_MS, holder: newId() })
      .where(sql`id = any(${ids})`)
      .returning();
  }

  async function attempt(errand: Errand): Promise<Progress | 'drop'> {
    try {
      return await registry.use(errand.roomId, (room) => RUNS[errand.kind](errand, room, services));
    } catch (err) {
      if (!(err instanceof Refusal) && !isPassing(err))
        logger.error({ err, roomId: errand.roomId, kind: errand.kind }, 'An errand failed');
      return retry(errand, now());
    }
  }

  async function run(errand: Errand): Promise<void> {
    const progress = await attempt(errand);
    const isHeld = and(eq(errands.id, errand.id), eq(errands.holder, errand.holder ?? ''));
    if (progress === 'drop') return void (await db.delete(errands).where(isHeld));
    const dueAt = sql`case when head > ${errand.head} then due_at else ${progress.dueAt}::bigint end`;
    await db
      .update(errands)
      .set({ notBefore: 0, failures: 0, ...progress, dueAt, holder: null })
      .where(isHeld);
  }

  async function tick(): Promise<void> {
    if (!database.hasSpace()) return;
    for (const errand of await claim()) {
      // If the database is away, the lease runs out and the errand is taken again.
      const work: Promise<unknown> = run(errand)
        .catch(() => {})
        .finally(() => running.delete(work));
      running.set(work, errand);
    }
  }

  // Nobody else can hold a lease on the embedded database.
  if (!settings.databaseUrl && database.hasSpace())
    await db.update(errands).set({ notBefore: 0, holder: null }).where(sql`holder is not null`);

  const stopTicking = every(tickMs, () =>
    tick().catch((err: unknown) => isPassing(err) || logger.error({ err }, 'Errands could not be claimed')),
  );
  return async () => {
    await stopTicking();
    services.outbound.hangUpSoon();
    return Promise.all(running.keys());
  };
}
