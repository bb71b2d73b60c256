import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from '../../../scripts/tools.mjs';
import { openDatabase } from '../database/database';

const CACHE = join(root, 'node_modules/.cache/volya');
const pglite = readJson(join(root, 'package.json')).dependencies['@electric-sql/pglite'];
const migration = readJson(join(root, 'server/migrations/meta/_journal.json')).entries.at(-1).when;
const TEMPLATE = join(CACHE, `empty-${pglite}-${migration}`);

/** A first start of the embedded database takes six times as long as any other, so it is done once and copied. */
export async function ensureEmptyDatabase() {
  if (existsSync(TEMPLATE)) return;
  mkdirSync(CACHE, { recursive: true });
  const dataDir = mkdtempSync(join(CACHE, 'making-'));
  await (await openDatabase({ dataDir })).close();
  if (existsSync(TEMPLATE)) rmSync(dataDir, { recursive: true });
  else renameSync(dataDir, TEMPLATE);
}

export async function copyEmptyDatabase(dataDir) {
  await ensureEmptyDatabase();
  cpSync(TEMPLATE, dataDir, { recursive: true });
  return dataDir;
}
