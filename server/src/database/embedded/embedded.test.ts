import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { expect, test } from 'vitest';
import { newStorage, scratchFolder } from '../../testing/storage';
import { openDatabase } from '../database';
import { startEmbedded } from './embedded';
import { lockFolder } from './lock';
import { MessageSplitter } from './splitter';

test('every commit is flushed to the disk', async () => {
  const embedded = await startEmbedded((await newStorage('embedded')).dataDir);
  const sql = postgres({ max: 1, username: 'postgres', database: 'postgres', socket: embedded.connect });
  await sql`create table notes (id int)`;
  const before = embedded.syncs();
  for (let id = 0; id < 20; id++) await sql`insert into notes values (${id})`;
  expect(embedded.syncs() - before).toBeGreaterThanOrEqual(20);
  await sql.end();
  await embedded.stop();
});

test('a first start that was cut short is begun again, and an error does not spoil the connection', async () => {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, 'postgres'));
  writeFileSync(join(dataDir, 'postgres', 'PG_VERSION'), 'half');
  writeFileSync(join(dataDir, 'first-start'), '');
  const { sql, close } = await openDatabase({ dataDir });
  const results = await Promise.allSettled([
    sql`select 1 / ${0}::int`,
    sql`select count(*)::int as rooms from rooms`,
  ]);
  expect(results).toMatchObject([{ status: 'rejected' }, { value: [{ rooms: 0 }] }]);
  await close();
  expect(readdirSync(dataDir)).toEqual(['postgres']);
});

test.each([
  ['short', ''],
  ['too long for a socket', 'x'.repeat(150)],
])('a folder whose path is %s has one holder at a time', async (_case, name) => {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder, { recursive: true });
  const lock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow(/Another Volya server/);
  await lock.release();
  const race = await Promise.allSettled([lockFolder(folder), lockFolder(folder)]);
  const winners = race.filter(({ status }) => status === 'fulfilled');
  expect(winners.length).toBeLessThan(2);
  for (const { value } of winners) await value.release();
});

test('messages are split whole, however the bytes arrive', () => {
  const [startup, query] = [Buffer.from([0, 0, 0, 6, 1, 2]), Buffer.from([81, 0, 0, 0, 5, 9])];
  const splitter = new MessageSplitter();
  const messages = [...Buffer.concat([startup, query, query])].flatMap((byte) => [
    ...splitter.push(Uint8Array.of(byte)),
  ]);
  expect(messages).toEqual([startup, query, query]);
});
