import { expect, test } from 'vitest';
import { Client, call } from '../testing/client';
import { useServer } from '../testing/harness';

const server = useServer('pglite');
const idOf = (client) => client.viewer.memberId;
const heardBy = (client) => JSON.stringify(client.heard);

async function expectSignedOut(client) {
  await expect.poll(() => client.socket.connected).toBe(false);
  expect(client.dismissal.ok).toBe(false);
  expect((await client.call('/log')).status).toBeGreaterThanOrEqual(400);
  await expect(client.connect()).rejects.toThrow();
}

test('a removed member’s open socket hears nothing more, and their token is dead', async () => {
  const { gm, anna } = await server.table();
  await Promise.all([gm.send({ type: 'member.remove', memberId: idOf(anna) }), gm.say('Now she is gone')]);
  await expectSignedOut(anna);
  expect(heardBy(anna)).not.toContain('Now she is gone');
});

test('a co-GM gets the secrets on their open socket, and loses them when demoted', async () => {
  const { gm, anna } = await server.table();
  await gm.send({ type: 'enemies.add', templateId: 'mook', name: 'Ghoul', hidden: true });
  await gm.send({ type: 'member.role', memberId: idOf(anna), role: 'gm' });
  expect((await anna.settled()).view.characters).toEqual(gm.view.characters);
  expect((await anna.attempt({ type: 'member.remove', memberId: idOf(gm) })).ok).toBe(false);

  await gm.send({ type: 'member.role', memberId: idOf(anna), role: 'player' });
  await gm.say('/w gm the butler did it');
  expect((await anna.settled()).view.characters).toEqual({});
  expect(heardBy(anna)).not.toContain('butler');
  expect(await anna.attempt({ type: 'fight.start' })).toMatchObject({ code: 'gmOnly' });
});

test('a fresh link signs out the old device and opens the same seat', async () => {
  const { gm, anna, boris, roomId } = await server.table();
  const path = `/members/${idOf(anna)}/token`;
  expect((await boris.call(path, { method: 'POST' })).status).toBe(403);
  const { body } = await gm.call(path, { method: 'POST' });
  await expectSignedOut(anna);
  expect((await new Client(server.url, roomId, body.token).connect()).viewer).toEqual(anna.viewer);
});

test('a replaced invite stops working, and so does every invite of a closed room', async () => {
  const { gm, anna, spectator, roomId, invites } = await server.table();
  const status = async (invite) =>
    (await call(server.url, `/api/rooms/${roomId}/members`, { body: { invite, nickname: 'Vera' } })).status;
  await gm.call('/invites/spectator', { method: 'POST' });
  await expectSignedOut(spectator);
  const { body } = await gm.call('/invites/player', { method: 'POST' });
  expect(await status(invites.player)).toBeGreaterThanOrEqual(400);
  expect(await status(body.invites.player)).toBe(201);
  await gm.send({ type: 'room.edit', locked: true });
  expect(await status(body.invites.spectator)).toBeGreaterThanOrEqual(400);
  await (await anna.connect()).say('Still here');
});

test('"view as" gets exactly what that viewer gets, for the GM alone, and cannot act', async () => {
  const { gm, anna, boris, spectator, roomId } = await server.table({ sample: true });
  await gm.send({ type: 'enemies.add', templateId: 'mook', hidden: true });
  await gm.say('/w Anna psst');
  for (const [as, client] of [
    [idOf(anna), anna],
    ['spectator', spectator],
  ]) {
    const eyes = await new Client(server.url, roomId, gm.token, as).connect();
    await client.connect();
    expect([eyes.view, eyes.log]).toEqual([client.view, client.log]);
    expect((await eyes.attempt({ type: 'chat.send', text: 'Forged' })).ok).toBe(false);
  }
  await expect(new Client(server.url, roomId, boris.token, idOf(anna)).connect()).rejects.toThrow();
});

test('only its founder deletes a room, and it stays deleted', async () => {
  const { gm, anna } = await server.table();
  expect((await anna.call('', { method: 'DELETE' })).status).toBe(403);
  expect((await gm.call('', { method: 'DELETE' })).status).toBe(204);
  await expectSignedOut(anna);
  await expectSignedOut(gm);
});

test('an undone card is struck out in pages of history, and undo works after a restart', async () => {
  const { gm, spectator } = await server.table({ sample: true });
  await gm.send({ type: 'character.adjust', characterId: gm.idOf('Greta'), gauge: 'health', by: -1 });
  for (const text of ['one', 'two', 'three']) await gm.say(text);
  await server.restart();
  await Promise.all([gm.connect(server.url), spectator.connect(server.url)]);
  const [latest] = Object.values(gm.view.steps).sort((a, b) => b.place - a.place);
  await gm.send({ type: 'undo', stepId: latest.id });
  const history = await spectator.history(2);
  expect(history.filter(({ struck }) => struck).map(({ kind }) => kind)).toEqual(['adjusted']);
  expect(history).toEqual((await spectator.settled()).log);
});
