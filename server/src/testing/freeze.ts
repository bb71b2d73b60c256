// Stores a campaign of each game as this version writes it, for every later version to open. Usage: pnpm freeze <name>

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { writeCharacterFile } from '@volya/protocol/character-file';
import { seeded } from '@volya/rules/testing/dice';
import sharp from 'sharp';
import { backUp } from '../backups/backup';
import { restore } from '../backups/restore';
import { SNAPSHOT_EVERY } from '../commits/snapshots';
import { openDatabase } from '../database/database';
import { createServer } from '../server';
import { seatTable } from './client';
import { findPostgres, startPostgres } from './postgres';
import { playAtRandom } from './random-table';

const folder = fileURLToPath(new URL(`../../frozen/${process.argv[2]}/`, import.meta.url));
// Not recursive, so that what has been frozen is never written over.
mkdirSync(folder);
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
const save = (name, content) =>
  writeFileSync(join(folder, name), name.endsWith('.br') ? brotliCompressSync(content, { params }) : content);

const dataDir = mkdtempSync(join(tmpdir(), 'volya-freeze-'));
const server = await createServer({
  host: '127.0.0.1',
  port: 0,
  dataDir,
  rateLimits: 'off',
  logLevel: 'warn',
  pages: async () => {},
  rollDie: seeded(1).rollDie,
});
const picture = await sharp({ create: { width: 160, height: 80, channels: 3, background: 'tan' } })
  .png()
  .toBuffer();
function characterFileFrom({ room, characters, sheets, status, habits }) {
  const { id, name } = Object.values(characters).find((each) => each.side === 'party' && sheets[each.id]);
  const { gauges, vitals } = status[id];
  return writeCharacterFile(room.main.game, {
    name,
    sheet: sheets[id],
    gauges: Object.fromEntries(gauges.map((gauge) => [gauge.id, gauge.value])),
    vitals,
    habits: habits[id],
    notes: 'Должен трактирщику',
    rolls: [{ name: 'Luck', formula: '2d6 + 1' }],
    portrait: picture.toString('base64'),
  });
}

const rooms = [];
for (const game of ['dots', 'psi', 'homebrew-d20']) {
  const table = await seatTable(server.url, { game, sample: true });
  const { gm, all, roomId } = table;
  await gm.send({ type: 'session.start', name: 'Первый вечер' });
  await playAtRandom(table, seeded(4), SNAPSHOT_EVERY + 20);
  const { sceneId } = (await gm.call('/maps?filename=8x4', { body: picture })).body;
  // Or its time limit would have run out by the time it is opened.
  await gm.attempt({ type: 'room.edit', paused: true });
  await table.settled();
  const seats = all.map(({ token, viewer, view, log }) => ({ token, viewer, view, log }));
  rooms.push({ game, roomId, pictureId: gm.view.maps[sceneId].picture.id, seats });
  save(`${game}.volya`, await gm.get('/export'));
  save(`${game}.json`, characterFileFrom(gm.view));
  for (const client of all) client.close();
}
save('seen.json.br', JSON.stringify(rooms));
await server.close();

const embedded = await openDatabase({ dataDir });
save('all.backup', Buffer.concat(await backUp(embedded).toArray()));
await embedded.close();
const pglite = await PGlite.create(join(dataDir, 'postgres'));
save('embedded.tar.br', Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
await pglite.close();
rmSync(dataDir, { recursive: true });

const postgres = await startPostgres();
const databaseUrl = `${postgres.url}/postgres`;
const database = await openDatabase({ databaseUrl });
await restore(database, join(folder, 'all.backup')).finally(database.close);
const dump = execFileSync(
  join(findPostgres(), 'pg_dump'),
  ['--inserts', '--no-owner', '--no-comments', databaseUrl],
  { encoding: 'utf8', maxBuffer: 2 ** 26 },
);
save('postgres.sql.br', dump.replace(/^(\\|--).*\n/gm, ''));
postgres.dispose();
