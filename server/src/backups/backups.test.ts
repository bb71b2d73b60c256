import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { LIMITS } from '@volya/protocol';
import { dotsRoom } from '@volya/room/testing/fights';
import { expect, test } from 'vitest';
import { toRow } from '../commits/commit';
import { insertRows } from '../commits/insert';
import { openDatabase } from '../database/database';
import { pack } from '../testing/campaign-file';
import { Client, call } from '../testing/client';
import { useServer } from '../testing/harness';
import { serve, volya } from '../testing/process';
import { anyDatabase, hasPostgres, newStorage, scratchFolder } from '../testing/storage';
import { backUpIfDue } from './automatic-backups';
import { verifyBackup } from './restore';

const server = useServer(anyDatabase);
const whileDown = (work) =>
  server.restart(async () => {
    const database = await openDatabase(server.storage);
    await work(database).finally(database.close);
  });

test('a backup is made each day that there has been play, and only the latest few are kept', async () => {
  const settings = { dataDir: scratchFolder(), backups: 2 };
  const folder = join(settings.dataDir, 'backups');
  mkdirSync(folder);
  const earlier = [
    'before-upgrade-2020-01-01T00-00-00',
    'daily-2020-01-02T00-00-00',
    'daily-2020-01-03T00-00-00',
  ].map((name) => `${name}.backup`);
  for (const name of earlier) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 1, 1);
  }
  await whileDown(async (database) => expect(await backUpIfDue({ database, settings })).toBeUndefined());

  await server.table();
  await whileDown(async (database) => {
    const file = await backUpIfDue({ database, settings });
    await verifyBackup(file);
    expect(await backUpIfDue({ database, settings })).toBeUndefined();
    expect(readdirSync(folder).map((name) => join(folder, name))).toEqual([
      join(folder, earlier[0]),
      join(folder, earlier[2]),
      file,
    ]);
  });
});

test('a room that holds a commit of 40 MB is backed up, restored, exported and imported', async () => {
  const { gm, all, roomId } = await server.table();
  for (const client of all) client.close();
  const record = { text: 'я'.repeat(LIMITS.notesLength) };
  const events = Array.from({ length: 200 }, (_, index) => ({
    type: 'written',
    table: 'notes',
    id: `sage${index}`,
    record,
  }));
  const row = toRow({
    roomId,
    seq: 4,
    memberId: gm.viewer.memberId,
    commandId: 'large',
    at: 1,
    events,
    entries: [],
  });
  await whileDown(({ sql }) => insertRows(sql, [row]));

  const folder = scratchFolder();
  writeFileSync(join(folder, 'killed.backup.volya-4194305.partial'), 'secrets');
  const restored = await newStorage(anyDatabase);
  expect((await volya(server.storage, 'backup', join(folder, 'all.backup'))).code).toBe(0);
  expect(readdirSync(folder)).toEqual(['all.backup']);
  expect((await volya(restored, 'restore', join(folder, 'all.backup'))).code).toBe(0);

  const { url } = await serve(restored);
  const { body } = await call(url, '/api/rooms/import', {
    body: await new Client(url, roomId, gm.token).get('/export'),
  });
  expect((await new Client(url, body.roomId, body.token).get('/usage')).contents.used).toBeGreaterThan(
    200 * 2 * LIMITS.notesLength,
  );
});

test('a campaign file whose JSON would swell in memory is refused', async () => {
  const [founding] = dotsRoom({}).commits;
  const commit = {
    type: 'commit',
    memberId: 'gm',
    at: 1,
    version: 2,
    ...founding,
    entries: Array(700_000).fill([]),
  };
  const { body } = await call(server.url, '/api/rooms/import', {
    body: pack([{ format: 'volya-campaign', version: 1, game: 'dots' }, commit]),
  });
  expect(body).toMatchObject({ code: 'fileDamaged', details: { problem: 'line 2' } });
});

test('an import that is killed leaves nothing in the temporary folder', async () => {
  const folder = scratchFolder();
  const run = await serve(await newStorage(anyDatabase), { TMPDIR: folder });
  const upload = request(`${run.url}/api/rooms/import`, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
  }).on('error', () => {});
  upload.write(pack([{ format: 'volya-campaign', version: 1, game: 'dots' }]).subarray(0, 20));
  const openFiles = () =>
    readdirSync(`/proc/${run.child.pid}/fd`).map((fd) =>
      statSync(`/proc/${run.child.pid}/fd/${fd}`, { throwIfNoEntry: false }),
    );
  if (process.platform === 'linux')
    await expect.poll(() => openFiles().some((file) => file?.isFile() && file.size === 20)).toBe(true);
  await run.stop();
  expect(readdirSync(folder).filter((name) => !name.endsWith('.sock'))).toEqual([]);
});

test.skipIf(!hasPostgres)(
  'a restore refuses a database that a server is running on, until it has stopped',
  async () => {
    const [file, storage] = [join(scratchFolder(), 'all.backup'), await newStorage('postgres')];
    const run = await serve(storage);
    await volya(storage, 'backup', file);
    expect(await volya(storage, 'restore', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('server is running'),
    });
    await run.stop('SIGTERM');
    expect((await volya(storage, 'restore', file)).code).toBe(0);
  },
);
