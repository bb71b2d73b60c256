import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Client, seatTable } from '../testing/client';
import { serve, volya } from '../testing/process';
import { playSteadily } from '../testing/steady-play';
import { anyDatabase, newStorage, onBothDatabases, scratchFolder } from '../testing/storage';

onBothDatabases('the command line, during play', (kind) => {
  test('a backup restores into the other database with every link, and `rooms` finds a lost GM seat', async () => {
    const storage = await newStorage(kind);
    const server = await serve(storage);
    const table = await seatTable(server.url, { name: 'Соляной тракт' });
    const { gm, anna, roomId, invites } = table;
    const map = await sharp({
      create: { width: 900, height: 900, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } },
    })
      .png()
      .toBuffer();
    const { sceneId } = (await gm.call('/maps', { body: map })).body;
    const play = await playSteadily(table);
    await play.goesOn();
    const saidBefore = play.said.at(-1);
    const file = join(scratchFolder(), 'all.backup');
    expect(await volya(storage, 'backup', file)).toMatchObject({ code: 0, stderr: '' });
    await play.goesOn();
    await play.stop();

    expect((await volya(storage, 'rooms')).stdout).toMatch(
      new RegExp(`^${roomId} +dots .* 3 +Olga +Соляной тракт$`, 'm'),
    );
    const link = (
      await volya(storage, 'rooms', 'link', roomId, '--public-url', 'https://volya.test')
    ).stdout.trim();
    const [address, token] = link.split('#seat=');
    expect([address, (await new Client(server.url, roomId, token).connect()).viewer]).toEqual([
      `https://volya.test/r/${roomId}`,
      gm.viewer,
    ]);
    if (kind === 'embedded')
      expect((await volya(storage, 'rooms', 'link', '--', roomId)).stdout).toContain(`${server.url}/r/`);
    expect(await volya(storage, 'rooms', 'link', '-nowhere')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no such room'),
    });

    const target = await newStorage(kind === 'embedded' ? anyDatabase : 'embedded');
    expect((await volya(target, 'restore', file)).stdout).toBe('Restored 1 room.\n');
    const moved = await serve(target);
    const twin = await new Client(moved.url, roomId, gm.token).connect();
    const [whole, restored] = [await gm.history(), await twin.history()];
    expect(restored).toEqual(whole.slice(0, restored.length));
    expect(restored.map(({ text }) => text)).toContain(saidBefore);
    const picture = `/pictures/${gm.view.maps[sceneId].picture.id}`;
    expect((await twin.get(picture)).equals(await gm.get(picture))).toBe(true);
    expect((await twin.get('/invites')).invites).toEqual(invites);
    await (await new Client(moved.url, roomId, anna.token).connect()).say('Still here');
  });
});

test('a restore refuses a bad file and a database that is in use, and a failed backup leaves no file', async () => {
  const [storage, folder] = [await newStorage(anyDatabase), scratchFolder()];
  const server = await serve(storage);
  const { gm } = await seatTable(server.url);
  writeFileSync(join(folder, 'campaign'), await gm.get('/export'));
  await server.stop('SIGTERM');
  await volya(storage, 'backup', join(folder, 'good'));
  writeFileSync(join(folder, 'cut'), readFileSync(join(folder, 'good')).subarray(0, -30));

  const nowhere = { dataDir: join(folder, 'nothing') };
  for (const [where, args, sentence] of [
    [storage, ['restore', join(folder, 'good')], 'already has rooms'],
    [nowhere, ['restore', join(folder, 'cut')], 'cut short'],
    [nowhere, ['restore', join(folder, 'campaign')], 'not a Volya backup'],
    [nowhere, ['restore', join(folder, 'missing')], 'There is no file'],
    [storage, ['backup', join(folder, 'campaign')], 'is already there'],
    [storage, ['backup', join(folder, 'none', 'file')], 'There is no folder'],
    [nowhere, ['backup', join(folder, 'none')], 'There is no database in'],
    [nowhere, ['restore'], '--help'],
    [nowhere, ['--prot', '80'], '--help'],
  ]) {
    const { code, stderr } = await volya(where, ...args);
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^[^\\n]*${sentence}[^\\n]*\\n$`))]);
  }
  expect(readdirSync(folder).sort()).toEqual(['campaign', 'cut', 'good']);
});
