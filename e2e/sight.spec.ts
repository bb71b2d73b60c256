import { paintedRooms, roomsIn } from '../server/src/testing/painted-rooms';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { centreOf, drag, mapOf, onScreen, tapAt, tokenOf } from './support/map';
import { programOf } from './support/program';
import {
  BOGDAN,
  GRETA,
  inviteLinks,
  MOOK,
  numbered,
  openRoom,
  openSample,
  sitDown,
  THUG,
} from './support/seating';

const middle = (column, row) => ({ x: 70 * column + 35, y: 70 * row + 35 });
const cellOf = (person, column, row) => onScreen(person, 70, column + 0.5, row + 0.5);
const doorOf = (person, state, column) =>
  person.button(person.t('sight.doorAt', { state: person.t(`sight.doors.${state}`), column, row: 3 }));

test('a player on a phone walks through rooms, opens a door and fights an ambush, and their browser gets no unseen colour', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'phone', locale: 'ru' })];
  const { t } = gm;
  const fetched = [];
  await anna.page.route(/\/(api|maps)\//, async (route) => {
    const response = await route.fetch();
    if (response.headers()['content-type']?.startsWith('image/')) fetched.push(await response.body());
    await route.fulfill({ response });
  });
  const roomsFetched = () => roomsIn(fetched);
  await sitDown(anna, (await openRoom(gm, server.url(), 'dots')).player, 'Anna', GRETA);
  const program = await programOf(gm, server);

  await gm.menu(t('pages.scenes'));
  await gm.upload(t('map.add'), 'Vault.dd2vtt', await paintedRooms());
  await expect(gm.scope).toContainText('Walls: 6. Doors: 3.');
  await inspect(gm, 'a map with walls');
  await gm.submit(t('map.prepare'));
  await gm.tap(
    gm.button(t('enemies.add'), gm.page.getByRole('navigation', { name: t('characters.roster') })),
  );
  await gm.tap(t('enemies.addCount', { count: 2, name: gm.name(MOOK) }));
  await gm.submit(t('enemies.done'));
  const [sceneId] = Object.keys((await program.settled()).view.maps);
  const [greta, ...mooks] = Object.keys(program.view.characters);
  const place = (characterId, ...cell) =>
    program.send({ type: 'token.move', sceneId, moves: [{ characterId, ...middle(...cell) }] });
  await place(mooks[0], 10, 2);
  await place(mooks[1], 8, 5);
  await gm.tap(t('pages.show'));
  await expect(anna.page.getByText(anna.t('sight.why.nobody'))).toBeVisible();
  await inspect(anna, 'nobody on the map');
  await place(greta, 1, 4);
  await expect.poll(roomsFetched).toEqual(['green']);
  await expect(tokenOf(anna, GRETA)).toBeInViewport();
  await anna.tap(anna.t('map.fit'));

  const walk = async (...cell) =>
    drag(anna, await centreOf(tokenOf(anna, GRETA)), await cellOf(anna, ...cell));
  const expectAt = (column, row) =>
    expect(tokenOf(gm, GRETA)).toHaveAccessibleName(`Greta, column ${column + 1}, row ${row + 1}`);
  await walk(5, 4);
  await expect(anna.page.getByText(anna.t('refusals.noWay'))).toBeVisible();
  await walk(3, 2);
  await expectAt(3, 2);
  await tapAt(anna, await centreOf(doorOf(anna, 'shut', 4)));
  await expect(doorOf(anna, 'open', 4)).toBeVisible();
  await walk(7, 2);
  await expectAt(7, 2);
  await expect.poll(roomsFetched).toEqual(['green', 'blue']);
  await expect(anna.page.locator('body')).not.toContainText(anna.name(MOOK));

  await tapAt(gm, await centreOf(doorOf(gm, 'shut', 8)));
  await gm.tick(t('sight.doors.locked'));
  await expect(doorOf(gm, 'locked', 8)).toBeVisible();
  await inspect(gm, 'a door');
  await tapAt(anna, await centreOf(doorOf(anna, 'shut', 8)));
  await expect(anna.page.getByText(anna.t('refusals.doorLocked'))).toBeVisible();
  await gm.tick(t('sight.doors.shut'));
  await expect(doorOf(gm, 'shut', 8)).toBeVisible();
  await tapAt(anna, await centreOf(doorOf(anna, 'shut', 8)));
  await expect(tokenOf(anna, MOOK)).toBeVisible();
  await inspect(anna, 'an ambush');
  await inspect(gm, 'an ambush, for the GM');

  await server.dice(10, 1, 1);
  await gm.tap(t('characters.enter'));
  await expect(
    anna.page.getByRole('list', { name: anna.t('fight.order') }).getByRole('listitem'),
  ).toHaveCount(2);
  await server.dice(Array(4).fill(8), Array(4).fill(2));
  await anna.attack(MOOK);
  await expect(gm.lastCard).toContainText('Health 1 → 0');
  await walk(9, 3);
  await expect(tokenOf(anna, numbered(MOOK, 2))).toBeVisible();
  await expect.poll(roomsFetched).toEqual(['green', 'blue', 'yellow']);
  program.close();
});

for (const [device, locale] of [
  ['desktop', 'en'],
  ['smallPhone', 'ru'],
])
  test(`on a ${device} the GM draws a room with a door and a light, and puts out the sun`, async ({
    server,
    person,
  }) => {
    const [gm, anna] = [await person({ device, locale }), await person({ device: 'phone' })];
    const { t } = gm;
    await sitDown(anna, (await openRoom(gm, server.url(), 'dots')).player, 'Anna', GRETA);
    const program = await programOf(gm, server);
    await program.send({ type: 'map.blank', title: 'Cellar', columns: 8, rows: 8 });
    const [[sceneId], [characterId]] = [program.view.maps, program.view.characters].map(Object.keys);
    await program.send({ type: 'token.move', sceneId, moves: [{ characterId, ...middle(2, 5) }] });
    await program.send({ type: 'scene.show', sceneId });
    const point = (x, y) => onScreen(gm, 70, x + 0.04, y - 0.03);
    const build = (name) => gm.tap(t(`sight.builders.${name}`));
    const lines = (table) =>
      Object.values(program.view[table])
        .map(({ points }) => points.map((value) => value / 70).join(' '))
        .sort();

    await gm.tap(t('map.fit'));
    await gm.tool('walls');
    await build('room');
    await drag(gm, await point(1, 4), await point(4, 7));
    await expect.poll(() => lines('walls')).toEqual(['1 4 4 4 4 7 1 7 1 4']);
    await build('door');
    await tapAt(gm, await point(4, 5.4));
    await expect
      .poll(() => [lines('walls'), lines('doors')])
      .toEqual([['1 4 4 4 4 5', '4 6 4 7 1 7 1 4'], ['4 5 4 6']]);
    await build('wall');
    for (const corner of [
      [5, 4],
      [6, 5],
      [6, 7],
      [6, 7],
    ])
      await tapAt(gm, await point(...corner));
    await expect.poll(() => lines('walls').slice(2)).toEqual(['5 4 6 5', '6 5 6 7']);
    await build('shift');
    await drag(gm, await point(6, 5), await point(7, 5));
    await expect.poll(() => lines('walls').slice(2)).toEqual(['5 4 7 5', '7 5 6 7']);
    await build('eraser');
    await tapAt(gm, await point(6, 4.5));
    await expect.poll(() => lines('walls').slice(2)).toEqual(['7 5 6 7']);
    await gm.tap(t('undo.button'));
    await expect.poll(() => lines('walls')).toHaveLength(4);
    await build('light');
    await tapAt(gm, await point(5, 6));
    await expect.poll(() => Object.values(program.view.lights)).toMatchObject([{ radius: 6 }]);
    await inspect(gm, `walls ${device}`);

    await gm.tool('sight');
    await gm.tap(gm.scope.getByRole('checkbox', { name: t('sight.dark') }));
    await expect(gm.page.getByText(t('sight.whyGm.dark'))).toBeVisible();
    await inspect(gm, `sight ${device}`);
    await expect(anna.page.getByText(anna.t('sight.why.dark'))).toBeVisible();
    await inspect(anna, 'darkness');
    await anna.tap(anna.t('sight.lightTorch'));
    await expect(anna.page.getByText(anna.t('sight.why.dark'))).toHaveCount(0);
    await tokenOf(anna, GRETA).focus();
    for (const _ of [1, 2]) await anna.page.keyboard.press('ArrowRight');
    await expect(anna.page.getByText(anna.t('refusals.noWay'))).toBeVisible();
    await anna.button(/^Door: Shut/).press('Enter');
    await expect(anna.button(/^Door: Open/)).toBeVisible();
    await inspect(anna, 'by torchlight');
    await gm.tap(t('sight.asPlayers'));
    await expect(gm.button(t('banners.stopViewing'))).toBeVisible();
    program.close();
  });

test('a grenade takes its targets from an area that everyone sees, and one can be spared', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'phone' })];
  await openSample(gm, server.url(), 'psi');
  await sitDown(anna, (await inviteLinks(gm)).player, 'Anna', BOGDAN);
  const program = await programOf(gm, server);
  await program.send({ type: 'turn.skip', turn: program.fight.turn });
  await anna.wield('Grenade');
  await anna.tap(anna.t('sight.markArea'));
  await drag(anna, await cellOf(anna, 9, 6), await cellOf(anna, 6, 6));
  await expect(anna.button(/^Use on 3/)).toBeVisible();
  await expect
    .poll(() => Object.values(program.view.drawings))
    .toMatchObject([{ kind: 'circle', points: [665, 455, 455, 455] }]);
  await inspect(gm, 'an area');
  await inspect(anna, 'an area on a phone');
  await test.step('a tap on one who is down takes nobody’s place', async () => {
    await program.send({ type: 'enemies.add', templateId: 'guard', name: 'Fallen' });
    const [[sceneId], characterId] = [Object.keys(program.view.maps), program.idOf('Fallen')];
    await program.send({ type: 'character.adjust', characterId, gauge: 'health', by: -99 });
    await program.send({ type: 'token.move', sceneId, moves: [{ characterId, ...middle(5, 1) }] });
    await expect(tokenOf(anna, 'Fallen')).toHaveAccessibleName(/column 6, row 2/);
    await tapAt(anna, await centreOf(tokenOf(anna, 'Fallen')));
  });
  await anna.target(numbered(THUG, 2));
  await anna.tap(/^Use on 2/);
  await expect(gm.lastCard).toContainText('Thug 1');
  await expect.poll(() => program.view.drawings).toEqual({});
  await expect(mapOf(anna)).toBeVisible();
  program.close();
});
