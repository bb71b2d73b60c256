import { and, eq, gt, lt, ne, sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Queries } from '../database/database';
import { nodes } from '../database/schema';
import { newId } from '../random';
import type { Lookers } from '../unread/lookers';

const EVERY_MS = 5000;
export const GONE_AFTER_S = 15;

const lately = sql`now() - ${sql.raw(`interval '${GONE_AFTER_S} seconds'`)}`;

/** Keeps word in a shared database that this server is running, and of who is looking through it. Behind a pooler, its connections would not tell. Returns how to stop. */
export async function keepSignedIn(db: Queries, lookers: Lookers): Promise<() => Promise<unknown>> {
  const id = newId();
  const inTurn = pLimit(1);
  async function write(): Promise<void> {
    const set = { seenAt: sql`now()`, lookers: lookers.list().join() };
    // If the database is away, the commands that meet that will say so.
    await db
      .insert(nodes)
      .values({ id, ...set })
      .onConflictDoUpdate({ target: nodes.id, set })
      .catch(() => {});
  }
  const signIn = () => inTurn.pendingCount > 0 || inTurn(write);

  await db.delete(nodes).where(lt(nodes.seenAt, lately));
  await signIn();
  lookers.elsewhere = {
    tell: signIn,
    async has(looker) {
      const isThere = and(ne(nodes.id, id), gt(nodes.seenAt, lately), sql`strpos(lookers, ${looker}) > 0`);
      return (await db.select({ id: nodes.id }).from(nodes).where(isThere)).length > 0;
    },
  };
  const timer = setInterval(signIn, EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    lookers.elsewhere = undefined;
    return inTurn(() => db.delete(nodes).where(eq(nodes.id, id))).catch(() => {});
  };
}

export const isServed = async (db: Queries): Promise<boolean> =>
  (await db.select().from(nodes).where(gt(nodes.seenAt, lately))).length > 0;
