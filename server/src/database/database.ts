import { refuse } from '@volya/rules/core';
import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import pLimit from 'p-limit';
import postgres, { type Options, type Sql } from 'postgres';
import { errorCode } from '../error-code';
import { TerminalError } from '../terminal-error';
import { gateBatches } from './batches';
import { type OnBroken, startEmbedded } from './embedded/embedded';
import { keepHouse } from './embedded/housekeeping';
import type { Lock } from './embedded/lock';
import { hasSpaceIn } from './embedded/space';
import { migrate } from './migrate';

export interface Database {
  db: PostgresJsDatabase;
  /** The driver, for statements that are written as SQL. */
  sql: Sql;
  close(): Promise<void>;
  /** False while the embedded database's disk is too full to write on safely. */
  hasSpace(): boolean;
  requireSpace(): void;
  /** Called before each part of a long deletion. Refuses if the disk has no room for it. */
  beforeErasing(): Promise<void>;
  /** Says that rows have been deleted which must leave the disk too. */
  erased(): void;
  /** The embedded database's hold on its folder. */
  lock?: Lock;
}

/** The database or a transaction. The embedded one has a single connection: inside a transaction, `db` deadlocks. */
export type Queries = Pick<PostgresJsDatabase, 'select' | 'insert' | 'update' | 'delete'>;

interface Opening {
  databaseUrl?: string | undefined;
  dataDir: string;
  /** Given a database that is about to be migrated, as an earlier version left it. With false it is left so. */
  beforeUpgrade?(database: Database): Promise<boolean>;
  /** For the embedded database. */
  onBroken?: OnBroken;
  onChoreFailed?(error: unknown): void;
}

/** `batches` is how many queries of long jobs run at once. */
function databaseOn(sql: Sql, batches: number, more: Partial<Database> = {}): Database {
  const db = drizzle(sql);
  gateBatches(db, pLimit(batches));
  const { hasSpace = () => true } = more;
  return {
    db,
    sql,
    close: () => sql.end({ timeout: 5 }),
    hasSpace,
    requireSpace: () => hasSpace() || refuse('diskFull'),
    async beforeErasing() {},
    erased() {},
    ...more,
  };
}

async function openEmbedded({ dataDir, beforeUpgrade, onBroken, onChoreFailed }: Opening): Promise<Database> {
  const embedded = await startEmbedded(dataDir, onBroken);
  const sql = postgres({
    max: 1,
    max_lifetime: null,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    onnotice: false,
    socket: embedded.connect,
  });
  const stop = () => sql.end({ timeout: 5 }).finally(embedded.stop);
  const database = databaseOn(sql, 1, { lock: embedded.lock, hasSpace: () => hasSpaceIn(dataDir) });
  let isUpgraded = false;
  await migrate(sql, async () => {
    isUpgraded = (await beforeUpgrade?.(database)) ?? true;
    return isUpgraded;
  }).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const housekeeping = keepHouse(sql, dataDir, embedded.syncs, onChoreFailed);
  // What a migration dropped, or an earlier version erased, is still in the files.
  if (isUpgraded) housekeeping.erased();
  const { finish, ...erasing } = housekeeping;
  return { ...database, ...erasing, close: () => finish().finally(stop) };
}

function whyUnusable(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  switch (errorCode(error)) {
    case 'ECONNREFUSED':
      return 'nothing is listening there';
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return 'there is no such host';
    case 'CONNECT_TIMEOUT':
      return 'it did not answer in time';
    default:
      return cause instanceof Error ? cause.message : String(cause);
  }
}

/** A pooler answers in its own name, so the process that it gives at the start is not the one that runs a query. */
async function isBehindPooler(sql: Sql): Promise<boolean> {
  const found = await sql<{ pid: number }[]>`select pg_backend_pid() as pid`;
  return found.state.pid !== found[0]?.pid;
}

function driverFor(url: string, options: Options<Record<string, never>>): Sql {
  try {
    return postgres(url, { connect_timeout: 5, backoff: () => 0.2, onnotice: false, ...options });
  } catch {
    // Its own message may repeat the password.
    throw new TerminalError(
      'DATABASE_URL must be an address such as postgres://user:password@localhost/volya.',
    );
  }
}

async function openPostgres(url: string, { beforeUpgrade }: Opening): Promise<Database> {
  const migrator = driverFor(url, { max: 1, prepare: false });
  try {
    // A pooler gives each transaction any connection, and a statement is prepared on one.
    const prepare = !(await isBehindPooler(migrator));
    await migrate(migrator, async () => beforeUpgrade?.(databaseOn(migrator, 1)) ?? true);
    // A database that has gone silent would otherwise keep a command waiting for many minutes.
    return databaseOn(
      driverFor(url, {
        connect_timeout: 2,
        query_timeout: 8,
        cancel_timeout: 1,
        // Postgres overrates the log's lookups, and would compile each for far longer than it runs. A pooler refuses the setting.
        ...(prepare ? { connection: { jit: 'off' } } : { prepare }),
      }),
      4,
    );
  } catch (error) {
    if (error instanceof TerminalError) throw error;
    const { host, port, database } = migrator.options;
    const where = host.map((each, index) => `${each}:${port[index] ?? port[0]}`).join();
    throw new TerminalError(
      `Cannot use the database at ${where}/${database} (DATABASE_URL): ${whyUnusable(error)}.`,
    );
  } finally {
    await migrator.end({ timeout: 1 });
  }
}

/** Connects and migrates. Both databases go through one driver, one schema and one set of migrations. */
export const openDatabase = (opening: Opening): Promise<Database> =>
  opening.databaseUrl ? openPostgres(opening.databaseUrl, opening) : openEmbedded(opening);
