import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureEmptyDatabase } from './empty-database';
import { findPostgres, startPostgres } from './postgres';

const NO_POSTGRES = 'Postgres (initdb) was not found';

/** Starts one Postgres for the whole run, and makes a folder for whatever the tests write. */
export default async function setup(project) {
  if (!findPostgres()) {
    if (process.env.CI) throw new Error(`${NO_POSTGRES}, and CI must run the storage tests on it.`);
    console.warn(
      `\n${'!'.repeat(80)}\n${NO_POSTGRES}: every test on Postgres is SKIPPED.\n${'!'.repeat(80)}\n`,
    );
  }
  const postgres = findPostgres() ? await startPostgres() : null;
  await ensureEmptyDatabase();
  const scratch = mkdtempSync(join(tmpdir(), 'volya-test-'));
  project.provide('postgresUrl', postgres?.url ?? null);
  project.provide('scratch', scratch);
  return () => {
    postgres?.dispose();
    rmSync(scratch, { recursive: true, force: true });
  };
}
