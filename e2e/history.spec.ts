import { expect, test } from './support/fixtures';
import { fightItOut, programOf } from './support/program';
import { GRETA, inviteLinks, LEADER, openRoom, openSample, sitDown, watch } from './support/seating';

const linesIn = async ({ log }) => (await log.first().innerText()).match(/Line \d+/g) ?? [];

test('a spectator joins late, scrolls back while rolls arrive, replays the fight and downloads its report', async ({
  server,
  person,
}) => {
  const [gm, spectator] = [await person(), await person({ device: 'phone', locale: 'ru' })];
  const { t, page } = spectator;
  await server.dice(9, 3, 2, 5, 4, 6);
  await openSample(gm, server.url(), 'dots');
  const program = await programOf(gm, server);
  await server.dice([8, 8, 1, 1], [2, 2, 2, 2]);
  await program.send({
    type: 'character.act',
    characterId: program.idOf('Greta'),
    action: { type: 'attack', targetId: program.idOf('Leader'), specialisations: [] },
    turn: program.fight.turn,
  });
  await fightItOut(program);
  await program.say('/w GM a hidden plan');
  for (let line = 1; line <= 200; line++) await program.say(`Line ${line}`);
  await watch(spectator, (await inviteLinks(gm)).spectator);
  await spectator.toLog();

  await test.step('scrolling back misses nothing, repeats nothing and keeps few cards', async () => {
    const seen = new Set();
    await spectator.log.hover();
    await expect(async () => {
      const lines = await linesIn(spectator);
      expect(new Set(lines).size).toBe(lines.length);
      for (const line of lines) seen.add(line);
      // A turn of the wheel lands later than it is sent, so two together must be less than a screen.
      await page.mouse.wheel(0, -250);
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      await program.say('/r d20');
      expect(seen.has('Line 20')).toBe(true);
    }).toPass({ intervals: [30], timeout: 60_000 });
    expect(
      Array.from({ length: 181 }, (_, index) => `Line ${index + 20}`).filter((line) => !seen.has(line)),
    ).toEqual([]);
    expect(await page.locator('[data-entry]').count()).toBeLessThan(40);

    const held = spectator.log.getByText('Line 20', { exact: true });
    await held.scrollIntoViewIfNeeded();
    await held.hover();
    // The last turn of the wheel may still be on its way, and the cards above are still being measured.
    let y;
    await expect(async () => {
      const was = y;
      ({ y } = await held.boundingBox());
      expect(y).toBe(was);
    }).toPass({ intervals: [300] });
    await program.send({ type: 'session.start', name: 'Night two' });
    await expect(page.getByRole('heading', { name: 'Night two' })).toBeVisible();
    expect((await held.boundingBox()).y).toBeCloseTo(y, -1);
  });

  await test.step('replay shows Health as it stood, while play goes on', async () => {
    const fight = () => spectator.scope.getByRole('listitem', { name: /^Бой/ });
    await spectator.tap(t('contents.title'));
    await spectator.tap(spectator.button(t('replay.title'), fight()));
    const replay = spectator.region(t('replay.title'));
    await spectator.tap(spectator.button(t('tabs.log'), replay));
    const leader = replay
      .getByRole('region', { name: t('characters.enemy') })
      .getByRole('listitem', { name: spectator.name(LEADER) });
    await expect(leader.getByRole('img', { name: 'Здоровье: 4 из 4' })).toBeVisible();
    await spectator.tap(t('replay.forward'));
    await expect(leader.getByRole('img', { name: 'Здоровье: 3 из 4' })).toBeVisible();
    await expect(replay.locator('[data-news]')).toContainText('Здоровье 4 → 3');
    await program.say('Meanwhile');
    await spectator.tap(t('replay.play'));
    await expect(replay.getByRole('slider')).toHaveValue('2');
    await replay.getByRole('slider').press('End');
    await expect(replay.locator('[data-news]')).toContainText(t('log.fightEnded', { rounds: 1 }).slice(0, 8));
    await spectator.tap(t('replay.toLive'));
    await spectator.tap(t('log.toNewest'));
    await expect(spectator.log).toContainText('Meanwhile');

    await spectator.tap(t('contents.title'));
    await spectator.tap(spectator.button(t('summary.title'), fight()));
    await expect(
      spectator
        .region(t('summary.health'))
        .getByRole('row', { name: new RegExp(`^${spectator.name(LEADER)} 4`) }),
    ).toBeVisible();
    await spectator.closeDialog();
    await spectator.tap(spectator.button(t('report.title'), fight()));
  });

  const { name, content } = await spectator.download(t('characters.download'));
  expect(name).toBe('Бой_ Головорез, Вожак.html');
  await page.goto('about:blank');
  await page.setContent(String(content));
  await expect(page.locator('body')).toContainText('Грета, Свирепость (4 точки): 8 8 1 1 → 2 успеха');
  await expect(page.locator('body')).not.toContainText(/hidden plan|Line 1/);
  program.close();
});

test('search, an entry’s link, a sheet’s changes, the overlay, and the campaign moving to a new room', async ({
  server,
  person,
}) => {
  const [gm, anna, stream] = [
    await person(),
    await person({ device: 'phone', locale: 'ru' }),
    await person(),
  ];
  const links = await openRoom(gm, server.url(), 'dots', 'Соляной тракт');
  await sitDown(anna, links.player, 'Anna', GRETA);
  await gm.menu(gm.t('session.start'));
  await gm.submit(gm.t('session.start'));
  await anna.say('Ёжик под мостом');
  await gm.say('/w Anna the miller lies');
  const program = await programOf(gm, server);
  await program.send({
    type: 'character.adjust',
    characterId: program.idOf('Greta'),
    gauge: 'health',
    by: -2,
  });
  for (let line = 1; line <= 80; line++) await program.say(`Line ${line}`);

  const history = (who) => who.region(who.t('history.title'));
  await gm.tap(gm.t('history.title'));
  await gm.field(gm.t('history.search')).fill('ЕЖИК');
  await expect(history(gm).locator('[data-entry]')).toHaveCount(1);
  await program.say('Ещё один ежик');
  await expect(history(gm).locator('[data-entry]')).toHaveCount(2);
  await gm.tap(gm.button(gm.t('history.inContext')).first());
  const marked = (who) => history(who).locator('[aria-current]');
  await gm.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await gm.tap(gm.button(gm.t('history.link'), marked(gm)));
  await anna.page.goto('about:blank');
  await anna.page.goto(await gm.page.evaluate(() => navigator.clipboard.readText()));
  await expect(marked(anna)).toContainText('Ёжик под мостом');
  await expect(marked(anna)).toBeInViewport();

  await anna.show('sheet');
  await anna.tap(anna.button(/^Изменения/, anna.sheet));
  await expect(anna.sheet.getByRole('button', { name: /Здоровье 5 → 3.*Olga/ })).toBeVisible();

  await gm.tap(gm.button(gm.t('invite.open'), gm.page.getByRole('banner')));
  await stream.page.goto(await gm.field(gm.t('overlay.title')).inputValue());
  await gm.closeDialog();
  await program.say('/gmroll d20 unseen');
  await program.say('/r d20 for all');
  await expect(stream.page.locator('[data-entry]')).toHaveText([/for all/]);
  await expect(stream.page.getByRole('img', { name: 'Health: 3 of 5' })).toBeVisible();
  for (const element of ['html', 'body', 'main'])
    await expect(stream.page.locator(element)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await gm.menu(gm.t('campaignFile.title'));
  const { name, content } = await gm.download(
    gm.button(gm.t('characters.download'), gm.page.getByRole('dialog')),
  );
  expect(name).toBe('Соляной тракт.volya');
  await gm.page.goto(server.url());
  await gm.upload(gm.t('campaignFile.open'), name, content.subarray(0, -20));
  await expect(gm.page.getByRole('main').getByRole('alert')).toHaveText(gm.t('refusals.campaignCut'));
  await gm.upload(gm.t('campaignFile.open'), name, content);
  await gm.tap(gm.t('banners.handOut'));
  await gm.tap(gm.t('campaignFile.makeLink'));
  await anna.page.goto(await gm.field(gm.t('seats.linkOf', { name: 'Anna' })).inputValue());
  await anna.show('log');
  expect(anna.page.url()).not.toContain(program.roomId);
  await anna.tap(anna.t('history.title'));
  await anna.field(anna.t('history.search')).fill('miller');
  await expect(history(anna).locator('[data-entry]')).toHaveText([/the miller lies/]);
  program.close();
});
