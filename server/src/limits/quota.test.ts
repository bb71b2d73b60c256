import { randomBytes } from 'node:crypto';
import { LIMITS } from '@volya/protocol';
import { dotsSheet } from '@volya/room/testing/fights';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { call } from '../testing/client';
import { useServer } from '../testing/harness';
import { anyDatabase } from '../testing/storage';

const small = useServer(anyDatabase, { maxRoomMb: 2 });
const usual = useServer(anyDatabase);

const longNotes = () => randomBytes((LIMITS.notesLength * 3) / 4).toString('base64');
const sage = (name, notes = longNotes()) => ({
  type: 'character.create',
  side: 'enemy',
  character: { name, sheet: dotsSheet({}), notes },
});

/** Repeats a command until it is refused, and gives the refusal's code. */
async function untilRefused(client, command) {
  for (;;) {
    const { code } = await client.attempt(command());
    if (code) return code;
  }
}

test('a player who writes without end runs out of their own share, and the GM sees who it was', async () => {
  const { gm, anna, boris } = await small.table();
  await anna.send({ type: 'character.pick', templateId: 'greta' });
  const notes = () => ({ type: 'character.notes', characterId: anna.idOf('Greta'), text: longNotes() });
  expect(await untilRefused(anna, notes)).toBe('shareFull');
  await anna.say('/r d20');
  await boris.send({
    type: 'character.create',
    character: { name: 'Jan', sheet: dotsSheet({}), notes: longNotes() },
    propose: true,
  });
  await small.restart();
  const { history, members } = await (await gm.connect(small.url)).get('/usage');
  expect([members[0].name, history.used < history.limit]).toEqual(['Anna', true]);
});

test('aiming an area over and over is no way round the limits, although each aim removes the last', async () => {
  const { gm, anna } = await small.table();
  await gm.send({ type: 'map.blank', title: 'Yard', columns: 20, rows: 20 });
  const [sceneId] = Object.keys(gm.view.maps);
  await gm.send({ type: 'scene.show', sceneId });
  const sketch = {
    kind: 'pen',
    ink: 'red',
    points: Array.from({ length: 2 * LIMITS.pathPoints }, (_, at) => 1000 + at / 7),
  };
  expect(await untilRefused(anna, () => ({ type: 'drawing.add', sceneId, sketch, aimed: true }))).toBe(
    'logFull',
  );
});

test('a room that is full can still be run, tidied, exported and imported, but takes only so much a day', async () => {
  const { gm, anna } = await small.table();
  expect(await untilRefused(gm, () => sage('Sage'))).toBe('logFull');
  expect(await untilRefused(anna, () => ({ type: 'chat.send', text: 'x'.repeat(LIMITS.chatLength) }))).toBe(
    'logFull',
  );
  await anna.say('/r d20');

  await gm.send({ type: 'character.remove', characterIds: [gm.idOf('Sage')] });
  await gm.send({
    type: 'undo',
    stepId: Object.values(gm.view.steps).sort((a, b) => b.place - a.place)[0].id,
  });
  for (const command of [
    { type: 'fight.start' },
    { type: 'room.edit', paused: true, locked: true },
    { type: 'member.remove', memberId: anna.viewer.memberId },
  ])
    await gm.send(command);
  await gm.say('We go on');
  expect((await call(gm.url, '/api/rooms/import', { body: await gm.get('/export') })).status).toBe(201);
});

test('typing in long notes stores what was typed, and not the notes over again', async () => {
  const { gm } = await usual.table();
  let text = `${longNotes().slice(1000)} 🎲`;
  await gm.send(sage('Sage', text));
  const [characterId, { history: before }] = [gm.idOf('Sage'), await gm.get('/usage')];
  for (const edit of [
    (was) => `${was}!`,
    (was) => `Start ${was}`,
    (was) => was.replace('🎲', '🎯'),
    (was) => was.slice(0, 500) + was.slice(900),
  ]) {
    text = edit(text);
    await gm.send({ type: 'character.notes', characterId, text });
  }
  expect((await gm.get('/usage')).history.used - before.used).toBeLessThan(2000);
  const { roomId, token } = (await call(gm.url, '/api/rooms/import', { body: await gm.get('/export') })).body;
  expect((await Object.assign(gm, { roomId, token }).connect()).view.notes[characterId].text).toBe(text);
});

test('one command stores only so much, a room holds only so much, and removing makes room', async () => {
  const { gm, all } = await usual.table();
  for (const other of all.slice(1)) other.close();
  await gm.send(sage('Sage'));
  await gm.send({ type: 'bestiary.save', name: 'Sage', characterIds: [gm.idOf('Sage')] });
  await gm.send({ type: 'character.notes', characterId: gm.idOf('Sage'), text: longNotes(), secret: true });
  await gm.send({ type: 'bestiary.save', name: 'Deep sage', characterIds: [gm.idOf('Sage')] });
  const [light, heavy] = Object.keys(gm.view.bestiary);
  expect((await gm.attempt({ type: 'bestiary.drop', entryId: heavy, count: 20 })).code).toBe('tooMuchAtOnce');

  const drop = () => ({ type: 'bestiary.drop', entryId: light, count: 19 });
  expect(await untilRefused(gm, drop)).toBe('contentsFull');
  const { contents } = await gm.get('/usage');
  await usual.restart();
  expect((await (await gm.connect(usual.url)).get('/usage')).contents).toEqual(contents);
  await gm.send({ type: 'character.remove', characterIds: Object.keys(gm.view.characters).slice(0, 20) });
  await gm.send(drop());
});

test('uploads by several GMs at once do not pass the quota together', async () => {
  const { gm, anna, boris } = await small.table();
  for (const { viewer } of [anna, boris])
    await gm.send({ type: 'member.role', memberId: viewer.memberId, role: 'gm' });
  const body = await sharp(randomBytes(3 * 900 ** 2), { raw: { width: 900, height: 900, channels: 3 } })
    .png()
    .toBuffer();
  const answers = await Promise.all([gm, anna, boris].map((each) => each.call('/pictures', { body })));
  const { pictures } = await gm.get('/usage');
  expect([answers.map(({ status }) => status).sort(), pictures.used <= pictures.limit]).toEqual([
    [201, 201, 413],
    true,
  ]);
});
