import { seeded } from '@volya/rules/testing/dice';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOLD_MS } from '../mirrors/telling';
import { seatTable } from '../testing/client';
import { serve } from '../testing/process';
import { HOUR, MINUTE, mirrored, skip, stageFight, subscribed, useSlowServer } from '../testing/slow-table';
import { startStandIn } from '../testing/stand-in';
import { hasPostgres, newStorage } from '../testing/storage';
import { LEASE_MS } from './runner';

async function followedByAll(standIn, { gm, boris }) {
  return [
    await subscribed(standIn, boris),
    await mirrored(standIn, gm, 'discord'),
    await mirrored(standIn, gm, 'telegram'),
  ];
}
const counts = (places) => places.map(({ requests }) => requests.length);

test('a crash in mid-delivery loses nothing, and the server’s log holds no address', async () => {
  const [standIn, storage] = [await startStandIn(), await newStorage('embedded')];
  onTestFinished(standIn.close);
  const env = { OUTBOUND_ALLOW: `https://push.example.org, ${standIn.origin}`, LOG_LEVEL: 'debug' };
  const first = await serve(storage, env);
  const table = await seatTable(first.url);
  const [device, ...mirrors] = await followedByAll(standIn, table);
  for (const mirror of mirrors) mirror.answer('hang');
  await table.anna.say('Hello');
  await expect.poll(() => counts(mirrors)).toEqual([1, 1]);
  device.answer('hang');
  await table.anna.say('/w Boris psst');
  await expect.poll(() => counts([device])).toEqual([1]);
  await first.stop();

  const second = await serve(storage, env);
  await expect
    .poll(() => [device, ...mirrors].map((place) => place.got()))
    .toMatchObject([[{ body: 'psst' }], [expect.stringMatching(/\nAnna\\: Hello$/)], ['Anna: Hello']]);
  expect(device.requests[1].headers.topic).toBe(device.requests[0].headers.topic);
  for (const secret of [device.subscription.endpoint, ...mirrors.map((mirror) => mirror.secret)])
    expect(first.stderr + second.stderr).not.toContain(secret);
});

describe.skipIf(!hasPostgres)('delivery', () => {
  const server = useSlowServer('postgres');

  test('to services that hang holds up no command and no deadline, and is tried again', async () => {
    const table = await server.table();
    const { gm, anna } = table;
    await stageFight(table);
    await gm.send({ type: 'room.edit', timeLimit: { minutes: 1 } });
    await server.pass(MINUTE - HOLD_MS - 1);
    const places = await followedByAll(server.standIn, table);
    for (const place of places) place.answer('hang');
    await anna.say('Hello');
    server.time += HOLD_MS;
    await anna.say('/w Boris psst');
    await expect.poll(() => counts(places)).toEqual([1, 1, 1]);

    server.time += 1;
    await expect.poll(() => gm.fight.currentId).toBe(gm.idOf('Jan'));
    await gm.send({ type: 'fight.end' });
    expect((await gm.get('/mirrors')).mirrors).toMatchObject([{ failure: null }, { failure: null }]);
    await server.pass();
    expect((await gm.get('/mirrors')).mirrors).toMatchObject([
      { failure: { why: 'silent' } },
      { failure: { why: 'silent' } },
    ]);
    await server.pass(MINUTE);
    for (const place of places) expect(JSON.stringify(place.got())).toMatch(/psst|Hello/);
  });

  test('that a dead node had claimed is another’s once its lease is over', async () => {
    const { anna, boris, roomId } = await server.table();
    const device = await subscribed(server.standIn, boris);
    await server.pass();
    await server.sql`update errands set holder = 'dead', not_before = ${server.time + LEASE_MS} where room_id = ${roomId} and kind = 'push'`;
    await anna.say('/w Boris psst');
    await server.pass(LEASE_MS);
    expect(device.got()).toMatchObject([{ body: 'psst' }]);
  });

  test.each([1, 2, 3])(
    'secret actions change nothing in a player’s notices or in a mirror (%i)',
    async (seed) => {
      const check = { skill: 'ferocity' };
      const lurker = ({ view }) =>
        Object.values(view.characters).find(({ hidden }) => hidden)?.id ?? 'nobody';
      const OPEN = [
        ({ gm }) => skip(gm),
        ({ gm }) => skip(gm),
        ({ anna }) => anna.say('Hello'),
        ({ anna }) => anna.say('/w Boris psst'),
        ({ gm }) => gm.send({ type: 'rolls.request', characterIds: [gm.idOf('Jan')], check }),
        ({ gm }) =>
          gm.attempt({ type: 'character.adjust', characterId: gm.idOf('Jan'), gauge: 'will', by: -1 }),
      ];
      const SECRET = [
        ({ gm }) => gm.send({ type: 'enemies.add', templateId: 'mook', hidden: true }),
        ({ gm }) => gm.attempt({ type: 'character.check', characterId: lurker(gm), check }),
        ({ gm }) => gm.attempt({ type: 'rolls.request', characterIds: [lurker(gm)], check }),
        ({ gm }) =>
          gm.send({ type: 'rolls.request', characterIds: [gm.idOf('Greta')], check, secrecy: 'private' }),
        ({ gm }) =>
          gm.send({ type: 'handout.save', page: { title: 'Plot', text: 'Jan dies', pictureId: null } }),
        ({ gm }) => gm.say('/w Anna a traitor'),
        ({ anna }) => anna.say('/gmroll d20'),
      ];
      const [random, tables] = [seeded(seed), [await server.table(), await server.table()]];
      for (const table of tables) {
        await stageFight(table);
        table.places = await followedByAll(server.standIn, table);
      }
      for (let step = 0; step < 25; step++) {
        for (const move of [random.pick(SECRET), random.pick(SECRET)]) await move(tables[1]);
        const move = random.pick(OPEN);
        for (const table of tables) await move(table);
        await server.pass(HOUR);
      }

      const [plain, secretive] = tables.map(({ places: [device, ...mirrors] }) => [
        device.got().map(({ title, body }) => `${title} ${body}`),
        ...mirrors.map((mirror) => mirror.got()),
      ]);
      expect(secretive).toEqual(plain);
      expect(plain[0].join()).toMatch(/^(?=.*Your turn)(?=.*Roll!)(?=.*psst)/);
      expect(plain[1].length).toBeGreaterThan(10);
    },
  );
});
