import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres, { type Sql } from 'postgres';
import { errorCode } from '../error-code';
import { FILES } from '../files';
import { StartupError } from '../startup-error';
import { startEmbedded } from './embedded/embedded';
import type { Lock } from './embedded/lock';

export interface Database {
  db: PostgresJsDatabase;
  /** The driver, for the statements that are worth preparing. */
  sql: Sql;
  close(): Promise<void>;
  /** The embedded database's hold on its folder. */
  lock?: Lock;
}

/** The database or a transaction. The embedded one has a single connection: inside a transaction, `db` deadlocks. */
export type Queries = Pick<PostgresJsDatabase, 'select' | 'insert' | 'update' | 'delete'>;

const MIGRATION_LOCK = 0x766f6c79;

const applyMigrations = (sql: Sql) => migrate(drizzle(sql), { migrationsFolder: FILES.migrations });

async function openEmbedded(dataDir: string): Promise<Database> {
  const embedded = await startEmbedded(dataDir);
  const sql = postgres({
    max: 1,
    max_lifetime: null,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    onnotice: false,
    socket: embedded.connect,
  });
  const close = () => sql.end({ timeout: 5 }).finally(embedded.stop);
  await applyMigrations(sql).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { db: drizzle(sql), sql, close, lock: embedded.lock };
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

async function openPostgres(url: string): Promise<Database> {
  const options = { connect_timeout: 5, backoff: () => 0.2, onnotice: false } as const;
  // One connection, so that the lock and the migrations share a session. Ending it lets the next node in.
  const migrator = postgres(url, { ...options, max: 1 });
  try {
    await migrator`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await applyMigrations(migrator);
  } catch (error) {
    const { host, pathname } = new URL(url);
    throw new StartupError(
      `Cannot use the database at ${host}${pathname} (DATABASE_URL): ${whyUnusable(error)}.`,
    );
  } finally {
    await migrator.end({ timeout: 1 });
  }
  // A database that has gone silent would otherwise keep a command waiting for many minutes.
  const sql = postgres(url, { ...options, connect_timeout: 2, query_timeout: 8, cancel_timeout: 1 });
  return { db: drizzle(sql), sql, close: () => sql.end({ timeout: 5 }) };
}

/** Connects and migrates. Both databases go through one driver, one schema and one set of migrations. */
export const openDatabase = (where: {
  databaseUrl?: string | undefined;
  dataDir: string;
}): Promise<Database> => (where.databaseUrl ? openPostgres(where.databaseUrl) : openEmbedded(where.dataDir));
