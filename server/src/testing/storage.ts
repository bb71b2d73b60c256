import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { describe, inject } from 'vitest';
import { openDatabase } from '../database/database';
import { newId } from '../random';

export const hasPostgres = inject('postgresUrl') !== null;

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'd'));

/** A copy of an empty embedded database, which opens in a fraction of the time that a first start takes. */
async function embeddedFolder() {
  const template = join(inject('scratch'), `template-${process.pid}`);
  if (!existsSync(template)) {
    const dataDir = scratchFolder();
    await (await openDatabase({ dataDir })).close();
    renameSync(dataDir, template);
  }
  const dataDir = scratchFolder();
  cpSync(template, dataDir, { recursive: true });
  return dataDir;
}

/** Settings for a new, empty database. */
export async function newStorage(kind, serverUrl = inject('postgresUrl')) {
  if (kind === 'embedded') return { dataDir: await embeddedFolder() };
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
