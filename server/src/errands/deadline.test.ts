import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../backups/backup';
import { restore } from '../backups/restore';
import { openDatabase } from '../database/database';
import { Client, call } from '../testing/client';
import { HOUR, look, mirrored, stageFight, subscribed, useSlowServer } from '../testing/slow-table';
import { hasPostgres, newStorage, onBothDatabases, scratchFolder } from '../testing/storage';
import { keepRunningErrands } from './runner';

async function timedFight(server) {
  const table = await server.table();
  await stageFight(table);
  await table.gm.send({ type: 'room.edit', timeLimit: { minutes: 60 } });
  return table;
}
const lapses = async (client) =>
  (await client.history()).flatMap(({ kind, cast }) => (kind === 'lapsed' ? cast[0].name.en : []));

onBothDatabases('a deadline', (kind) => {
  const server = useSlowServer(kind);

  test('that passes while the server is down fires once when it is back, and the next has its whole time', async () => {
    const { gm } = await timedFight(server);
    await server.restart(() => {
      server.time += 10 * HOUR;
    });
    await gm.connect(server.url);
    await expect.poll(() => gm.fight.currentId).toBe(gm.idOf('Jan'));
    await server.restart();
    await gm.connect(server.url);
    await server.pass(HOUR - 1);
    expect(await lapses(gm)).toEqual(['Greta']);
    await server.pass(1);
    await expect.poll(() => lapses(gm)).toEqual(['Greta', 'Jan']);
  });
});

describe.skipIf(!hasPostgres)('deadlines', () => {
  const server = useSlowServer('postgres');

  test('fire once with three nodes, in every room, with nobody connected', async () => {
    const others = [await server.start(), await server.start()];
    onTestFinished(() => Promise.all(others.map((node) => node.close())));
    const tables = await Promise.all([1, 2, 3, 4, 5].map(() => timedFight(server)));
    for (const client of tables.flatMap(({ all }) => all)) client.close();
    await server.pass(HOUR);
    for (const { gm } of tables) expect(await lapses(gm)).toEqual(['Greta']);
  });

  test('do not fire while the room is paused, nor once the limit is lifted or the turn is taken', async () => {
    const [paused, lifted, taken] = [
      await timedFight(server),
      await timedFight(server),
      await timedFight(server),
    ];
    await paused.gm.send({ type: 'room.edit', paused: true });
    await lifted.gm.send({ type: 'room.edit', timeLimit: null });
    await server.pass(HOUR - 1);
    await taken.anna.send({
      type: 'turn.pass',
      characterId: taken.anna.idOf('Greta'),
      turn: taken.anna.fight.turn,
    });
    await server.pass(HOUR - 1);
    expect(await Promise.all([paused, lifted, taken].map(({ gm }) => lapses(gm)))).toEqual([[], [], []]);
    await paused.gm.send({ type: 'room.edit', paused: false });
    await server.pass(HOUR);
    expect(await lapses(paused.gm)).toEqual(['Greta']);
  });

  test('start afresh in an imported campaign', async () => {
    const file = await (await timedFight(server)).gm.get('/export');
    await server.pass(5 * HOUR);
    const { body } = await call(server.url, '/api/rooms/import', { body: file });
    const copy = new Client(server.url, body.roomId, body.token);
    await server.pass(HOUR - 1);
    expect(await lapses(copy)).toEqual([]);
    await server.pass(1);
    expect(await lapses(copy)).toEqual(['Greta']);
  });

  test('come back from a backup, with the notices, their key, the mirrors and what was read', async () => {
    const { gm, anna, boris, roomId } = await timedFight(server);
    const [device, discord] = [
      await subscribed(server.standIn, boris),
      await mirrored(server.standIn, gm, 'discord'),
    ];
    await look(anna, false, (await anna.settled()).log.at(-1).id);
    await anna.get('/unread');
    const [file, storage] = [join(scratchFolder(), 'all.backup'), await newStorage('postgres')];
    const [from, to] = [await openDatabase(server.storage), await openDatabase(storage)];
    await pipeline(backUp(from), createWriteStream(file));
    await restore(to, file);
    await Promise.all([from.close(), to.close()]);
    await gm.call('', { method: 'DELETE' });

    const restored = await server.start(storage);
    onTestFinished(restored.close);
    const keyAt = async (url) => (await call(url, '/api/server')).body.pushKey;
    expect(await keyAt(restored.url)).toBe(await keyAt(server.url));
    await server.pass(HOUR);
    await expect.poll(() => device.got()).toMatchObject([{ title: 'Your turn · Test' }]);
    await server.pass(HOUR / 2);
    await expect.poll(() => discord.got()).toEqual(['Time is up\\: Greta passes']);
    expect(await new Client(restored.url, roomId, anna.token).get('/unread')).toMatchObject({ count: 1 });
  });

  test('of 10,000 idle rooms load none of them, and cost one query a tick, by its index', async () => {
    const database = await openDatabase(await newStorage('postgres'));
    onTestFinished(database.close);
    const { sql } = database;
    await sql`insert into rooms (id, game) select 'r' || n, 'dots' from generate_series(1, 10000) as n`;
    await sql`insert into errands (id, room_id, kind, due_at) select id, id, 'deadline', 1000 + substr(id, 2)::int from rooms`;
    const [queries, loaded] = [[], []];
    sql.options.debug = (_connection, query, parameters) => queries.push({ query, parameters });
    let ticks = 0;
    const services = {
      database,
      settings: { databaseUrl: 'shared' },
      registry: { use: async (roomId) => ({ dueAt: null, loaded: loaded.push(roomId) }) },
      outbound: { hangUpSoon() {} },
      now: () => (++ticks > 20 ? 1002 : 1000),
    };
    const stop = await keepRunningErrands(services, 1);
    await expect.poll(() => loaded).toEqual(expect.arrayContaining(['r1', 'r2']));
    await stop();

    expect(loaded).toHaveLength(2);
    const claims = queries.filter(({ query }) => query.includes('skip locked'));
    expect([claims.length, queries.filter(({ query }) => query.includes('errands')).length]).toEqual([
      ticks,
      ticks + 2,
    ]);
    const plan = await sql.unsafe(`explain ${claims[0].query}`, claims[0].parameters);
    expect(JSON.stringify(plan)).toMatch(/errands_due/);
    expect(JSON.stringify(plan)).not.toMatch(/Seq Scan/);
  });
});
