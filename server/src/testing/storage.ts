import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { describe, inject } from 'vitest';
import { root } from '../../../scripts/tools.mjs';
import { newId } from '../random';
import { copyEmptyDatabase } from './empty-database';

export const hasPostgres = inject('postgresUrl') !== null;

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'd'));

// While one copy of a module lives, V8 lends its machine code to every thread, and no restart compiles PGlite again.
globalThis.keptPglite ??= new WebAssembly.Module(
  readFileSync(join(root, 'node_modules/@electric-sql/pglite/dist/pglite.wasm')),
);

/** Settings for a new, empty database. */
export async function newStorage(kind, serverUrl = inject('postgresUrl')) {
  if (kind === 'embedded') return { dataDir: await copyEmptyDatabase(scratchFolder()) };
  const name = `t${newId().toLowerCase().replace(/\W/g, '')}`;
  const sql = postgres(`${serverUrl}/postgres`);
  await sql`create database ${sql(name)}`;
  await sql.end();
  return { databaseUrl: `${serverUrl}/${name}`, dataDir: scratchFolder() };
}

/** One suite for both databases. */
export function onBothDatabases(title, suite) {
  describe(`${title}, embedded`, () => suite('embedded'));
  describe.skipIf(!hasPostgres)(`${title}, on Postgres`, () => suite('postgres'));
}

/** For tests of what is the same on either: whichever starts faster. */
export const anyDatabase = hasPostgres ? 'postgres' : 'embedded';
