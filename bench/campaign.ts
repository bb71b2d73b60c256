// 200 evenings in one room, with the default quota, on the embedded database. Usage: pnpm bench:campaign [evenings]

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seeded } from '@volya/rules/testing/dice';
import sharp from 'sharp';
import { backupsKept } from '../server/src/backups/automatic-backups';
import { readSettings } from '../server/src/settings';
import { Client, seatTable } from '../server/src/testing/client';
import { rounded, timed, verdict } from './support/measure';
import { startVolya } from './support/servers';

const EVENINGS = Number(process.argv[2] ?? 200);
const COMMANDS_AN_EVENING = 2500;
const [EVENINGS_A_MAP, STROKES_AN_EVENING, SIDE] = [4, 45, 2800];
/** What the server adds to each commit's JSON for its row and its indexes. */
const ROW_BYTES = 250;

const random = seeded(1);
let server = await startVolya('embedded');
const { gm, anna, boris, spectator } = await seatTable(server.url);
spectator.close();
let commands = 0;

async function send(client, command) {
  await client.send(command);
  commands++;
  for (const each of [gm, anna, boris]) [each.heard, each.log] = [[], []];
}

const standing = (side) =>
  Object.values(gm.view.characters).filter(
    (each) => each.side === side && gm.view.status[each.id].condition !== 'out',
  );
const idsOf = (side) =>
  Object.values(gm.view.characters).flatMap((each) => (each.side === side ? each.id : []));
const somewhere = () => ({ x: 35 + 70 * random.int(0, 39), y: 35 + 70 * random.int(0, 39) });

/** A brush stroke, as a hand makes one. */
function stroke() {
  const { x, y } = somewhere();
  return Array.from({ length: 60 }, (_, step) => [
    Math.round(x + 7 * step),
    Math.round(y + 90 * Math.sin(step / 9)),
  ]).flat();
}

async function newMap() {
  // Blurred noise packs about as well as a painted map.
  const noise = sharp({
    create: {
      width: SIDE / 4,
      height: SIDE / 4,
      channels: 3,
      noise: { type: 'gaussian', mean: 128, sigma: 30 },
    },
  });
  const body = await sharp(await noise.png().toBuffer())
    .resize(SIDE)
    .jpeg()
    .toBuffer();
  const { sceneId } = (await gm.call('/maps?filename=Level[40x40]', { body })).body;
  await send(gm, { type: 'fog.reset', sceneId, covered: true });
  await send(gm, { type: 'scene.show', sceneId });
  return sceneId;
}

async function fightOn() {
  const [party, enemies] = [standing('party'), standing('enemy')];
  if (!gm.fight) {
    await send(gm, { type: 'enemies.add', templateId: 'leader', count: 4 });
    return send(gm, { type: 'fight.start' });
  }
  if (party.length === 0 || enemies.length === 0) {
    await send(gm, { type: 'fight.end' });
    await send(gm, { type: 'character.remove', characterIds: idsOf('enemy') });
    return send(gm, { type: 'party.rest', kind: 'scene', characterIds: idsOf('party') });
  }
  const { currentId: characterId, turn } = gm.fight;
  const targetId = random.pick(gm.view.characters[characterId].side === 'party' ? enemies : party).id;
  await send(gm, { type: 'character.act', characterId, turn, action: { type: 'attack', targetId } });
  for (const promptId of Object.keys(gm.view.prompts)) await send(gm, { type: 'prompt.answer', promptId });
}

const notes = new Map();
function jotDown() {
  const characterId = random.pick(idsOf('party'));
  notes.set(characterId, `${notes.get(characterId) ?? ''}Долг трактирщику: ${random.int(1, 99)}. `);
  return send(gm, { type: 'character.notes', characterId, text: notes.get(characterId) });
}

for (const templateId of ['greta', 'jan', 'mirra', 'greta'])
  await send(random.pick([anna, boris]), { type: 'character.pick', templateId });
await gm.settled();
let sceneId;
for (let evening = 0; evening < EVENINGS; evening++) {
  if (evening % EVENINGS_A_MAP === 0) sceneId = await newMap();
  await send(gm, { type: 'session.start', name: `Evening ${evening + 1}` });
  for (let count = 0; count < STROKES_AN_EVENING; count++)
    await send(gm, { type: 'fog.paint', sceneId, stroke: { hides: false, radius: 40, points: stroke() } });
  while (commands < (evening + 1) * COMMANDS_AN_EVENING) {
    const lot = random.int(1, 100);
    const { id: characterId, ownerId } = random.pick(Object.values(gm.view.characters));
    const player = [anna, boris].find(({ viewer }) => viewer.memberId === ownerId) ?? gm;
    if (lot <= 65)
      await send(player, { type: 'token.move', sceneId, moves: [{ characterId, ...somewhere() }] });
    else if (lot <= 89)
      await send(player, {
        type: 'chat.send',
        text: random.pick(['А мост ещё стоит?', '/r 2d6+3 luck', '/w gm I pocket it']),
      });
    else await (lot === 100 ? jotDown() : fightOn());
  }
}

const { history, pictures } = await gm.get('/usage');
for (const client of [gm, anna, boris]) client.close();
// As many as the server would have made by itself, had the evenings been days apart.
mkdirSync(join(server.dataDir, 'backups'), { recursive: true });
const firstBackup = join(server.dataDir, 'backups/0.backup');
for (let day = 0; day === 0 || day < backupsKept(readSettings({}).backups, statSync(firstBackup).size); day++)
  execFileSync(process.execPath, [
    fileURLToPath(new URL('../dist/cli.js', import.meta.url)),
    'backup',
    join(server.dataDir, `backups/${day}.backup`),
    '--data-dir',
    server.dataDir,
  ]);

const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).reduce(
    (sum, entry) => sum + (entry.isFile() ? statSync(join(entry.parentPath, entry.name)).size : 0),
    0,
  );
const megabytes = (bytes) => rounded(bytes / 2 ** 20);
const [folder, backups] = [sizeOf(server.dataDir), sizeOf(join(server.dataDir, 'backups'))];
const held = history.used - ROW_BYTES * commands + pictures.used;
server = await server.restart({});
const opening = await timed(() =>
  new Client(server.url, gm.roomId, gm.token).connect().then((client) => client.close()),
);

console.log(
  `${commands} commands; the room opens in ${rounded(opening)} ms after a restart; ${megabytes(backups)} MB of the folder is backups`,
);
console.table({
  'History, against its quota': {
    MB: megabytes(history.used),
    of: megabytes(history.limit),
    ...verdict(history.used / history.limit, { atMost: 1 }),
  },
  'Pictures, against theirs': {
    MB: megabytes(pictures.used),
    of: megabytes(pictures.limit),
    ...verdict(pictures.used / pictures.limit, { atMost: 1 }),
  },
  'The folder, against the JSON and pictures in it': {
    MB: megabytes(folder),
    of: megabytes(held),
    ...verdict(folder / held, { atMost: 3 }),
  },
});
await server.stop();
