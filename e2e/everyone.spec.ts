import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { GRETA, openRoom, openStarter, sitDown } from './support/seating';

const SCRIPT_BUDGET = 300_000;

/** As a Cyrillic layout sends it. */
const pressRussian = ({ page }, key, code) =>
  page.evaluate(
    (init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true })),
    { key, code },
  );

test('a whole fight by keyboard alone, with each roll and turn announced once', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person({ locale: 'ru' })];
  const status = ({ page }) => page.locator('[data-turn-status]');
  const { player } = await openRoom(gm, server.url(), 'dots');
  await anna.page.goto(player);
  await expect(anna.field(anna.t('landing.yourName'))).toBeFocused();
  await anna.page.keyboard.type('Anna\n');
  await anna.reach(anna.button(anna.startingWith(anna.name(GRETA))));
  await gm.reach(gm.button(gm.t('enemies.add')).first());
  await gm.reach(gm.button(gm.t('enemies.addCount', { count: 1, name: 'Mook' })));
  await gm.reach(gm.button(gm.t('enemies.done')));
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);
  await server.dice(1, 10);
  await gm.reach(gm.button(gm.t('fight.start')));
  await gm.reach(gm.button(gm.t('fight.begin')));

  await expect(status(gm)).toContainText(gm.t('turn.yours'));
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);
  await gm.page.keyboard.press('t');
  await gm.page.keyboard.press('a');
  await expect(status(anna)).toContainText(anna.t('defence.title'));
  await server.dice(Array(11).fill(2));
  await pressRussian(anna, 'ц', 'KeyW');
  await expect(status(anna)).toContainText(anna.t('turn.yours'));
  await server.dice(8, Array(7).fill(2));
  await pressRussian(anna, 'е', 'KeyT');
  await pressRussian(anna, 'ф', 'KeyA');
  await gm.reach(gm.button(gm.t('fight.end')));
  await expect(anna.log).toContainText('Бой окончен');

  const heard = await anna.page.locator('[aria-live=polite] > p').allTextContents();
  expect(heard.filter((text) => text.includes('атакует'))).toEqual([
    expect.stringMatching(/^Головорез атакует: Грета\..*Воля 5 → 4\.$/),
    expect.stringMatching(/^Грета атакует: Головорез\..*1 успех.*Побеждает Грета/),
  ]);
  expect(heard.filter((text) => /^Ходит|^Защи/.test(text))).toEqual([
    'Ходит Головорез',
    anna.t('defence.title'),
  ]);
  await expect(anna.page.locator('[role=log]:not([aria-live=off]), [data-turn-status][role]')).toHaveCount(0);

  await gm.page.keyboard.press('?');
  await expect(gm.scope).toContainText(gm.t('help.shortcuts.target'));
});

for (const game of ['dots', 'psi', 'homebrew']) {
  test(`a ${game} room with no map loads at most 300 KB of gzipped script, and nothing from another host`, async ({
    server,
    person,
  }) => {
    const gm = await person({ locale: 'ru' });
    await (game === 'homebrew' ? openStarter(gm, server.url(), 'd20') : openRoom(gm, server.url(), game));
    await gm.tap(gm.button(gm.t('pick.forGm')).first());
    await gm.tap(gm.scope.getByRole('listitem').getByRole('button').first());
    await gm.say('/r 2d6');
    const urls = [];
    gm.page.on('request', (request) => urls.push(new URL(request.url())));
    await gm.page.reload({ waitUntil: 'networkidle' });
    await expect(gm.sheet).toBeVisible();

    expect([...new Set(urls.map(({ origin }) => origin))]).toEqual([server.url()]);
    const files = [...new Set(urls.map(({ pathname }) => pathname))].filter((path) => path.endsWith('.js'));
    const bytes = files.reduce(
      (total, path) =>
        total + gzipSync(readFileSync(new URL(`../dist/web${path}`, import.meta.url)), { level: 9 }).length,
      0,
    );
    console.log(`${game}: ${Math.round(bytes / 1000)} KB of gzipped script`);
    expect(bytes).toBeGreaterThan(SCRIPT_BUDGET / 3);
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
  });
}

test('a hint stays dismissed, an upgrade asks for a reload, and a broken panel leaves the table standing', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'phone' })];
  const { page, t } = gm;
  await sitDown(anna, (await openRoom(gm, server.url(), 'dots')).player, 'Anna', GRETA);
  await expect(anna.page.getByRole('note')).toHaveText([anna.t('help.hints.roll')]);
  const hint = page.getByRole('note').filter({ hasText: t('help.hints.prepare') });
  await gm.tap(gm.button(t('help.gotIt'), hint));
  await page.reload();
  await expect(page.getByRole('note').first()).toBeVisible();
  await expect(hint).toHaveCount(0);

  const session = await anna.page.context().newCDPSession(anna.page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(server.url() + src)).headers.get('content-type')).toBe('image/png');

  // After an upgrade, the old pages' scripts are gone from the server.
  await expect(gm.button('Decrease: Health')).toBeVisible();
  await page.route('**/api/server', (route) =>
    route.fulfill({ json: { needsPassword: false, build: 'next' } }),
  );
  await page.route('**/_next/static/chunks/**', (route) => route.fulfill({ status: 404 }));
  await page.context().setOffline(true);
  await expect(page.getByText(t('connection.offline'))).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText(t('help.upgraded'))).toBeVisible();
  await gm.tap(t('history.title'));
  await expect(page.getByText(t('help.broken'))).toBeVisible();
  await gm.tap('Decrease: Health');
  await expect(gm.combatant(GRETA).getByRole('img', { name: 'Health: 4 of 5' })).toBeVisible();
  gm.errors.length = 0;
});
