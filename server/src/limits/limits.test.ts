import { LIMITS, PASSWORD_HEADER } from '@volya/protocol';
import { dotsSheet } from '@volya/room/testing/fights';
import { expect, onTestFinished, test } from 'vitest';
import { call, seatTable } from '../testing/client';
import { useServer } from '../testing/harness';
import { serve } from '../testing/process';
import { hungUp } from '../testing/steady-play';
import { anyDatabase, newStorage } from '../testing/storage';
import { networkOf, RATES } from './rates';

const server = useServer(anyDatabase);
const ROOM = { name: 'Test', game: 'dots', nickname: 'Olga' };

async function serverWith(settings) {
  const started = await server.start({ ...(await newStorage(anyDatabase)), ...settings });
  onTestFinished(started.close);
  return started.url;
}

const count = (answers, code) => answers.filter((answer) => answer === code).length;

test('a member who floods is told to wait, in every tab, and nobody else is', async () => {
  const { gm, anna } = await seatTable(await serverWith({ rateLimits: 'on' }));
  const acks = await Promise.all(
    Array.from({ length: RATES.commands.points + 20 }, () => anna.attempt({ type: 'chat.send', text: 'Hi' })),
  );
  expect(
    count(
      acks.map(({ ok }) => ok),
      true,
    ),
  ).toBe(RATES.commands.points - 1);
  expect(acks.at(-1).message).toMatch(/400 actions in 10 seconds.* try again in \d+ second/);
  expect((await (await anna.connect()).attempt({ type: 'chat.send', text: 'Hi' })).code).toBe('tooFast');
  await gm.say('Quiet, please');
});

test.each([
  ['believed from a trusted proxy', ['loopback'], 400],
  ['ignored from anyone else', undefined, 429],
])(
  'rooms and joins are counted by address, and X-Forwarded-For is %s',
  async (_, trustProxy, otherAddressGets) => {
    const url = await serverWith({ rateLimits: 'on', trustProxy });
    for (const [path, { points }] of [
      ['/api/rooms', RATES.rooms],
      ['/api/rooms/any/members', RATES.joins],
    ]) {
      const from = async (address) =>
        (await call(url, path, { body: {}, headers: { 'x-forwarded-for': address } })).status;
      for (let tries = 0; tries < points; tries++) expect(await from('203.0.113.1')).toBe(400);
      expect([await from('203.0.113.1'), await from('203.0.113.2')]).toEqual([429, otherAddressGets]);
    }
  },
);

test('addresses of one IPv6 network count as one', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0db8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:203.0.113.1')).toBe('203.0.113.1');
});

test('with a password set, making or importing a room needs it, and joining does not', async () => {
  const url = await serverWith({ roomPassword: 'сезам, откройся' });
  const make = (password) =>
    call(url, '/api/rooms', {
      body: ROOM,
      headers: password && { [PASSWORD_HEADER]: encodeURIComponent(password) },
    });
  expect([(await make()).body.code, (await make('sesame')).body.code]).toEqual([
    'passwordNeeded',
    'wrongPassword',
  ]);
  expect((await call(url, '/api/rooms/import', { body: Buffer.from('x') })).status).toBe(401);
  const { roomId, invites } = (await make('сезам, откройся')).body;
  expect(
    (await call(url, `/api/rooms/${roomId}/members`, { body: { invite: invites.spectator } })).status,
  ).toBe(201);
});

test('members, characters, tokens and a pool each stop at their limit', async () => {
  const { gm, invites } = await server.table();
  const join = () => gm.call('/members', { body: { invite: invites.player, nickname: 'Guest' } });
  for (let members = 3; members < LIMITS.members; members++) await join();
  expect((await join()).body.code).toBe('tableFull');

  await gm.send({ type: 'house.set', key: 'willPerRoll', value: 'any' });
  await gm.send({
    type: 'character.create',
    character: { name: 'Titan', sheet: dotsSheet({ spirit: 7, will: 30 }) },
  });
  const check = { skill: 'spirit', will: 30, modifier: 4 };
  expect((await gm.attempt({ type: 'character.check', characterId: gm.idOf('Titan'), check })).code).toBe(
    'dots.poolTooLarge',
  );

  const addMooks = () => gm.attempt({ type: 'enemies.add', templateId: 'mook', count: 20 });
  for (let added = 20; added < LIMITS.characters; added += 20) await addMooks();
  expect(await addMooks()).toMatchObject({ code: 'listFull', details: { max: LIMITS.characters } });

  await gm.send({ type: 'map.blank', title: 'Field', columns: 9, rows: 9 });
  const moves = Object.keys(gm.view.characters).map((characterId) => ({ characterId, x: 1, y: 1 }));
  const place = (some) =>
    gm.attempt({ type: 'token.move', sceneId: Object.keys(gm.view.maps)[0], moves: some });
  expect([
    (await place(moves.slice(0, LIMITS.tokensInScene))).ok,
    (await place(moves.slice(-1))).code,
  ]).toEqual([true, 'listFull']);
});

test('a room that has stored its fill refuses more, even after a restart, but can still put people out and be exported', async () => {
  const storage = await newStorage(anyDatabase);
  const first = await server.start({ ...storage, maxRoomMb: 1 });
  const { gm, anna } = await seatTable(first.url);
  const say = () => gm.attempt({ type: 'chat.send', text: 'x'.repeat(4000) });
  let said = 0;
  while ((await say()).ok) said++;
  expect(said).toBeGreaterThan(80);
  expect(said).toBeLessThan(105);
  await first.close();
  await gm.connect(await serverWith({ ...storage, maxRoomMb: 1 }));
  expect((await say()).code).toBe('logFull');
  await gm.send({ type: 'member.remove', memberId: anna.viewer.memberId });
  expect((await gm.call('/invites/spectator', { body: {} })).status).toBe(200);
  expect((await call(gm.url, '/api/rooms/import', { body: await gm.get('/export') })).status).toBe(201);
});

test('a message over the limit ends its connection, and no other', async () => {
  const { gm, anna } = await server.table();
  anna.socket.emit('command', { id: 'big', type: 'chat.send', text: 'x'.repeat(LIMITS.messageBytes) });
  await hungUp(anna);
  expect((await gm.settled()).log).toHaveLength(3);
});

test('pages carry a content policy, logs are JSON with no secret in them, and metrics are off unless asked for', async () => {
  const run = await serve(await newStorage(anyDatabase), { LOG_LEVEL: 'debug', METRICS_TOKEN: 'scrape-me' });
  const { gm, all, invites } = await seatTable(run.url);
  await gm.say('/w Anna hush');
  await gm.call('/log?q=hush');
  const { headers } = await fetch(`${run.url}/r/any`);
  expect(headers.get('content-security-policy')).toMatch(
    /script-src 'self'( 'sha256-\S+')+;.*frame-ancestors 'none'/,
  );
  expect([headers.get('x-content-type-options'), headers.get('strict-transport-security')]).toEqual([
    'nosniff',
    null,
  ]);

  expect(String((await call(run.url, '/metrics', { token: 'scrape-me' })).body)).toMatch(
    /volya_sockets 4[\s\S]*volya_commands_total\{outcome="ok"\} 1/,
  );
  expect([
    (await call(run.url, '/metrics', { token: gm.token })).status,
    (await call(server.url, '/metrics', { token: 'scrape-me' })).status,
  ]).toEqual([401, 404]);

  await run.stop('SIGTERM');
  expect(
    run.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ level: 'info', roomId: gm.roomId }));
  for (const secret of [...all.map(({ token }) => token), ...Object.values(invites), 'hush', 'scrape-me'])
    expect(run.stderr).not.toContain(secret);
});
