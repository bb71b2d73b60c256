import { randomBytes } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../database/database';
import { pack, unpack } from '../testing/campaign-file';
import { Client, call } from '../testing/client';
import { stageDuel, useServer } from '../testing/harness';
import { onBothDatabases } from '../testing/storage';

onBothDatabases('the campaign file', (kind) => {
  const server = useServer(kind, { maxRoomMb: 4 });
  const importFile = (body) => call(server.url, '/api/rooms/import', { body });
  let table;
  let file;
  let pictureId;

  beforeAll(async () => {
    table = await server.table();
    const { gm, anna } = table;
    await anna.send(await stageDuel(table));
    const noise = sharp(randomBytes(900 * 900 * 3), { raw: { width: 900, height: 900, channels: 3 } });
    ({ pictureId } = (await gm.call('/pictures', { body: await noise.png().toBuffer() })).body);
    await gm.send({ type: 'scene.save', page: { title: 'Crypt', text: '', pictureId } });
    gm.token = (await gm.call(`/members/${gm.viewer.memberId}/token`, { body: {} })).body.token;
    await gm.connect();
    file = await gm.get('/export');
  });

  /** Runs some SQL while the server is down. */
  async function offline(work) {
    let result;
    await server.restart(async () => {
      const database = await openDatabase(server.storage);
      result = await work(database.sql);
      await database.close();
    });
    return result;
  }
  const rowCounts = () =>
    offline(async (sql) => [
      ...(await sql`select (select count(*) from rooms) rooms, (select count(*) from commits) commits, (select count(*) from picture_chunks) chunks`),
    ]);

  function edited(edit) {
    const lines = unpack(file);
    edit(lines, (name) => lines.flatMap(({ events = [] }) => events).find((event) => event.table === name));
    return pack(lines);
  }

  test('it is the GM’s alone, and holds no token or invite', async () => {
    const { anna, all, invites } = table;
    expect((await anna.call('/export')).status).toBe(403);
    for (const secret of [...all.map(({ token }) => token), ...Object.values(invites)])
      expect(gunzipSync(file).includes(secret)).toBe(false);
  });

  test('an imported room keeps its pictures and its secrets, opens to no old token, and plays on', async () => {
    const { status, body } = await importFile(file);
    expect(status).toBe(201);
    const gm = await new Client(server.url, body.roomId, body.token).connect();
    const { memberId } = table.anna.viewer;
    const picture = await gm.get(`/pictures/${pictureId}`);
    expect(picture.length).toBeGreaterThan(256 * 1024);
    expect(picture.equals(await table.gm.get(`/pictures/${pictureId}`))).toBe(true);
    await expect(new Client(server.url, body.roomId, table.anna.token).connect()).rejects.toThrow();

    expect((await gm.get('/members')).unclaimed).toEqual([memberId, table.boris.viewer.memberId]);
    const anna = new Client(
      server.url,
      body.roomId,
      (await gm.call(`/members/${memberId}/token`, { body: {} })).body.token,
    );
    expect((await gm.get('/members')).unclaimed).toEqual([table.boris.viewer.memberId]);
    expect((await anna.call(`/pictures/${pictureId}`)).status).toBe(404);

    await gm.send({ type: 'undo', stepId: Object.values(gm.view.steps).findLast(({ own }) => !own).id });
    expect([gm.gauges('Greta').will, table.gm.gauges('Greta').will]).toEqual([5, 4]);
    expect((await table.gm.history()).some(({ struck }) => struck)).toBe(false);
  });

  test('a bad one is refused with its cause, and leaves nothing behind', async () => {
    const before = await rowCounts();
    const text = gunzipSync(file).toString();
    const head = text.slice(0, text.indexOf('\n') + 1);
    const flipped = Buffer.from(file);
    flipped[flipped.length - 6] ^= 1;
    const cases = [
      ['campaignForeign', Buffer.alloc(0)],
      ['campaignForeign', randomBytes(3_000_000)],
      ['campaignForeign', gzipSync('{"format":"volya-character","version":1,"game":"dots"}\n')],
      ['campaignForeign', gzipSync(Buffer.alloc(50_000_000))],
      ['campaignCut', file.subarray(0, file.length / 2)],
      ['campaignCut', file.subarray(0, -4)],
      ['campaignCut', gzipSync(head)],
      ['campaignDamaged', flipped],
      ['campaignEdited', gzipSync(text.replace('Crypt', 'Grypt'))],
      ['campaignEdited', gzipSync(head + '{}\n'.repeat(1_000_000))],
      ['campaignUnpacksTooLarge', gzipSync(head + ' '.repeat(50_000_000))],
      ['fileTooLarge', Buffer.alloc(6_000_000)],
      ['fileNewer', edited(([first]) => first.version++)],
      ['fileNewer', edited((lines) => lines[3].version++)],
      ['noSuchGame', edited(([first]) => Object.assign(first, { game: 'chess' }))],
      [
        'record.skills.ferocity',
        edited((_, event) => Object.assign(event('sheets').record.skills, { ferocity: 1e6 })),
      ],
      ['record.name', edited((_, event) => Object.assign(event('members').record, { name: 'two\nlines' }))],
      ['members.founder', edited((_, event) => Object.assign(event('members').record, { role: 'player' }))],
      ['characters', edited((_, event) => Object.assign(event('vitals'), { id: 'another' }))],
      ['fight.current', edited((_, event) => Object.assign(event('fight').record, { current: 'nobody' }))],
      ['entries.id', edited((lines) => lines.splice(2, 0, lines[2]))],
      ['waves', pack(JSON.parse(JSON.stringify(unpack(file)).replace('"waves":[[', '"waves":[[11,')))],
      [`picture ${pictureId}`, edited((lines) => lines.pop())],
      ['members', pack(unpack(file).slice(0, 1))],
    ];
    for (const [index, [cause, body]] of cases.entries()) {
      const { status, body: refusal } = await importFile(body);
      expect(
        [status, refusal.code === 'fileDamaged' ? refusal.message : refusal.code],
        `case ${index}`,
      ).toEqual([/TooLarge/.test(cause) ? 413 : 400, expect.stringContaining(cause)]);
    }
    expect(await rowCounts()).toEqual(before);
  });

  test('what a crash left of an import is swept away at the next start', async () => {
    const before = await rowCounts();
    const { roomId } = (await importFile(file)).body;
    await offline((sql) => sql`update rooms set hidden_at = now() - interval '1 hour' where id = ${roomId}`);
    expect(await rowCounts()).toEqual(before);
  });
});
