import { setTimeout } from 'node:timers/promises';
import { seeded } from '@volya/rules/testing/dice';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toRow } from './commits/commit';
import { CommitStore } from './commits/store';
import { openDatabase } from './database/database';
import { Client, seatTable } from './testing/client';
import { freePort, startPostgres } from './testing/postgres';
import { serve } from './testing/process';
import { insist, playSteadily } from './testing/steady-play';
import { hasPostgres, newStorage, onBothDatabases } from './testing/storage';
import { tcpRelay } from './testing/tcp-relay';

onBothDatabases('in the middle of a fight', (kind) => {
  test('kill -9 at random moments, SIGTERM and Ctrl-C lose nothing and repeat nothing', async () => {
    const [storage, env, random] = [await newStorage(kind), { PORT: String(await freePort()) }, seeded(9)];
    let server = await serve(storage, env);
    const play = await playSteadily(await seatTable(server.url));
    for (const signal of ['SIGKILL', 'SIGTERM', 'SIGKILL', 'SIGINT']) {
      await play.goesOn(random.int(1, 12));
      await setTimeout(random.int(0, 20));
      expect(await server.stop(signal)).toBe(signal === 'SIGKILL' ? null : 0);
      expect(server.stderr).not.toMatch(/"error"|Error/);
      server = await serve(storage, env);
    }
    await play.goesOn();
    await play.stop();
  });

  test('a line that drops before the acknowledgement costs nothing, and a client that stops reading is cut off', async () => {
    const server = await serve(await newStorage(kind));
    const table = await seatTable(server.url);
    const { gm, anna, spectator } = table;
    const [annasLine, gmsLine] = [await tcpRelay(server.url), await tcpRelay(server.url)];
    await anna.connect(annasLine.url);
    const play = await playSteadily(table);
    for (let drop = 0; drop < 3; drop++) {
      await annasLine.loseAnswerTo((bytes) => !bytes.includes('GET ') && bytes.length > 60);
      await play.goesOn();
    }

    const secondTab = await new Client(gmsLine.url, gm.roomId, gm.token).connect();
    gmsLine.stopReading();
    const characterId = gm.fight.currentId;
    for (let note = 0; !server.stderr.includes('was cut off'); note++) {
      expect(note).toBeLessThan(1000);
      await insist(gm, { type: 'character.notes', characterId, text: String(note).padEnd(100_000, '.') });
    }
    secondTab.close();
    expect([server.stderr.match(/was cut off/g).length, spectator.socket.connected]).toEqual([1, true]);
    await play.stop();
  });

  test('a write that fails changes nothing, and fails no other room of its batch', async () => {
    const storage = await newStorage(kind);
    const first = await serve(storage);
    const tables = [
      await seatTable(first.url),
      await seatTable(first.url),
      await seatTable(first.url),
      await seatTable(first.url),
    ];
    await first.stop('SIGTERM');
    const database = await openDatabase(storage);
    await database.sql`alter table commits add constraint no_poison check (strpos(entries, 'poison') = 0)`;

    // The first row goes alone, and the rest wait for it and go together.
    const store = new CommitStore(database);
    const rows = tables.map(({ roomId, gm }, index) => ({
      ...toRow({
        roomId,
        seq: 4,
        memberId: gm.viewer.memberId,
        commandId: 'batched',
        at: 1,
        events: [],
        entries: [],
      }),
      entries: index === 2 ? '["poison"]' : null,
    }));
    const outcomes = await Promise.allSettled(rows.map((row) => store.append(row)));
    expect(outcomes.map(({ value }) => value)).toEqual([true, true, undefined, true]);
    await database.close();

    const { url } = await serve(storage);
    const [table] = tables;
    for (const client of table.all) await client.connect(url);
    const play = await playSteadily(table);
    for (let tries = 0; tries < 5; tries++)
      expect((await table.anna.attempt({ type: 'chat.send', text: 'poison' })).code).toBe('serverFault');
    await play.goesOn();
    await play.stop();
  });
});

describe.skipIf(!hasPostgres)('in the middle of a fight on Postgres', () => {
  test('a commit whose answer is lost is found again, and not made twice', async () => {
    const storage = await newStorage('postgres');
    const line = await tcpRelay(storage.databaseUrl);
    const server = await serve({ ...storage, databaseUrl: line.url });
    const play = await playSteadily(await seatTable(server.url));
    for (let loss = 0; loss < 4; loss++) {
      await play.goesOn();
      await line.loseAnswerTo((bytes) => bytes.includes('"kind":"card"'));
    }
    await play.goesOn();
    expect(play.refusals).toContain('tryAgain');
    await play.stop();
  });

  test('when Postgres crashes, or is away for ten seconds, commands are told to try again and play resumes', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.dispose);
    const server = await serve(await newStorage('postgres', postgres.url));
    const play = await playSteadily(await seatTable(server.url));
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    await play.goesOn();
    postgres.stop('immediate');
    postgres.start();
    await play.goesOn();

    postgres.stop();
    const away = setTimeout(10_000);
    play.refusals.length = 0;
    expect(await health()).toBe(503);
    await away;
    expect(new Set(play.refusals)).toEqual(new Set(['tryAgain']));
    postgres.start();
    await play.goesOn();
    expect(await health()).toBe(200);
    await play.stop();
  });
});
