import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { readCharacterFile } from '@volya/protocol/character-file';
import { games, starters } from '@volya/rules/testing/games';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restore } from './backups/restore';
import { FORMAT_VERSION } from './commits/commit';
import { openDatabase } from './database/database';
import { createServer } from './server';
import { unpack } from './testing/campaign-file';
import { Client, call } from './testing/client';
import { anyDatabase, hasPostgres, newStorage, scratchFolder } from './testing/storage';

// What is in server/frozen is never changed or removed. If this fails, the code needs a migration.
const FROZEN = fileURLToPath(new URL('../frozen/', import.meta.url));

describe.each(readdirSync(FROZEN))('what was stored in %s', (name) => {
  const pathOf = (file) => join(FROZEN, name, file);
  const unpacked = (file) => brotliDecompressSync(readFileSync(pathOf(file)));
  const rooms = JSON.parse(unpacked('seen.json.br'));

  async function serveFrom(storage) {
    const server = await createServer({
      host: '127.0.0.1',
      port: 0,
      logLevel: 'error',
      pages: async () => {},
      ...storage,
    });
    onTestFinished(server.close);
    return server.url;
  }

  /** A later version may add fields, but must keep all that was seen. */
  async function expectWhole(url, { roomId, pictureId, seats }) {
    const clients = await Promise.all(seats.map(({ token }) => new Client(url, roomId, token).connect()));
    for (const [index, { viewer, view, log }] of seats.entries()) {
      // CHANGELOG.md tells of each field that has gone.
      delete view.fight.main?.gmActing;
      // An import starts the clock again.
      delete view.room.main.timeLimit?.from;
      expect(clients[index]).toMatchObject({ viewer, view });
      for (const [table, records] of Object.entries(view))
        expect(Object.keys(clients[index].view[table]).sort()).toEqual(Object.keys(records).sort());
      expect(await clients[index].history()).toMatchObject(log);
    }
    const [gm] = clients;
    expect(String(await gm.get(`/pictures/${pictureId}`))).toContain('WEBP');
    expect((await gm.get(`/moments/${seats[0].log[40].id}`)).news).not.toEqual([]);
    // Play goes back step by step, to its start or to where something is rightly in the way.
    const steps = Object.values(gm.view.steps)
      .filter(({ own }) => !own)
      .sort((a, b) => b.place - a.place);
    for (const [count, { id }] of steps.entries()) {
      const { ok, code } = await gm.attempt({ type: 'undo', stepId: id });
      if (ok) continue;
      expect([name === 'format-1', count > 0, code]).toEqual([false, true, 'inTheWay']);
      break;
    }
  }

  async function expectAllWhole(storage) {
    const url = await serveFrom(storage);
    for (const room of rooms) await expectWhole(url, room);
    if (name === `format-${FORMAT_VERSION}`) return;

    // What was saved before the upgrade is what that version's own backup held, so that version can restore it.
    const [saved, ...others] = readdirSync(join(storage.dataDir, 'backups'));
    const linesOf = (path) =>
      unpack(readFileSync(path))
        .map((line) => JSON.stringify(line))
        .sort();
    expect([linesOf(join(storage.dataDir, 'backups', saved)), others]).toEqual([
      linesOf(pathOf('all.backup')),
      [],
    ]);
  }

  test('the embedded database opens whole', async () => {
    const dataDir = scratchFolder();
    await (
      await PGlite.create({
        dataDir: join(dataDir, 'postgres'),
        loadDataDir: new Blob([unpacked('embedded.tar.br')]),
      })
    ).close();
    await expectAllWhole({ dataDir });
  });

  test.skipIf(!hasPostgres)('the Postgres database opens whole', async () => {
    const storage = await newStorage('postgres');
    const sql = postgres(storage.databaseUrl, { max: 1 });
    await sql.unsafe(String(unpacked('postgres.sql.br'))).finally(sql.end);
    await expectAllWhole(storage);
  });

  test.each(readdirSync(pathOf('')).filter((file) => file.endsWith('.json')))(
    'the character in %s opens whole',
    (file) => {
      const {
        format: _format,
        version: _version,
        game: _game,
        ...written
      } = JSON.parse(readFileSync(pathOf(file)));
      expect(
        readCharacterFile(
          readFileSync(pathOf(file)),
          [...games, ...starters].find(({ id }) => `${id}.json` === file),
        ),
      ).toMatchObject(written);
    },
  );

  test('the backup and the campaign files open whole', async () => {
    const storage = await newStorage(anyDatabase);
    const database = await openDatabase(storage);
    await restore(database, pathOf('all.backup')).finally(database.close);
    const url = await serveFrom(storage);
    for (const room of rooms) {
      await expectWhole(url, room);
      const { roomId, token } = (
        await call(url, '/api/rooms/import', { body: readFileSync(pathOf(`${room.game}.volya`)) })
      ).body;
      await expectWhole(url, { ...room, roomId, seats: [{ ...room.seats[0], token }] });
    }
  });
});
