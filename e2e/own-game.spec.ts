import { Author } from './support/editing';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { inviteLinks, named, openStarter, sitDown } from './support/seating';

const CORE_OF_DOTS = named('The core of Dots', 'Основа «Точек»');
const D20 = named('d20 with armour and weapons', 'd20 с бронёй и оружием');
const GRETA = named('Greta', 'Грета');
const LEADER = named('Leader', 'Вожак');

test('a GM makes a game from a starter, a player fights in it on a phone, and a rule is changed and undone', async ({
  person,
  server,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'smallPhone', locale: 'ru' })];
  const { t } = gm;
  const author = new Author(gm);

  await test.step('the editor', async () => {
    await author.begin(server.url(), CORE_OF_DOTS);
    await author.fill(gm.scope, t('common.name'), 'Iron <b>Dots');
    await author.go('sheet');
    await author.fill(await author.open('Skills', 'Ferocity'), t('common.name'), 'Fury');
    await inspect(gm, 'editing a field');
    await author.go('turns');
    await expect(gm.field(t('homebrew.places.initiative'))).toHaveValue('d10 + @fury');

    await author.go('actions');
    const amount = gm.field(t('homebrew.places.amount'), await author.open('Attack', 'The attack lands'));
    await amount.fill('@result - @agnst');
    await expect(gm.page.getByRole('main').getByRole('alert')).toContainText('Did you mean @against?');
    await gm.page.reload();
    await gm.tap(/^1 mistake · Actions › Attack › The attack lands/);
    await expect(amount).toBeFocused();
    await amount.fill('');
    await amount.pressSequentially('@res');
    await inspect(gm, 'completing a name');
    await gm.page.keyboard.press('Enter');
    await amount.pressSequentially(' - max(0, @ag');
    await gm.page.getByRole('option', { name: '@against' }).click();
    await amount.pressSequentially(')');
    await expect(amount).toHaveValue('@result - max(0, @against)');
    await expect(gm.page.getByRole('main').getByRole('alert')).toHaveCount(0);
  });

  await test.step('trying it', async () => {
    await gm.tap(gm.button(/^Fury/, author.trying));
    await gm.tap(gm.button(/^Roll.*87% to succeed/, author.trying));
    await expect(author.trying.locator('[data-kind=card]')).toContainText('Fury 4');
    await inspect(gm, 'a test roll');
    await gm.tick(t('editor.trying.odds'));
    await expect(author.trying.getByRole('row', { name: /^1 / })).toHaveText(/0\.43\.6365010/);
    await inspect(gm, 'a chart of odds');
    await gm.tick(t('editor.trying.fights'));
    await expect(author.trying).toContainText(t('forecast.wins'));
    await inspect(gm, 'a thousand fights');
  });

  await test.step('a fight', async () => {
    await gm.tap(t('editor.play'));
    server.dice(10, 1, 1, 1, 1, 8);
    await gm.tap(t('landing.create'));
    await expect(gm.page.getByRole('banner')).toContainText('Iron <b>Dots');
    await sitDown(anna, (await inviteLinks(gm)).player, 'Anna');
    await inspect(anna, 'choosing a character of a GM’s own game');
    await anna.tap(anna.button(anna.startingWith(anna.name(GRETA))).first());

    server.dice(7, 8, 9, 1, 1, 1, 7, 2, 2, 2);
    const taps = await anna.counting(async () => {
      await anna.target(LEADER);
      await expect(anna.actions).toContainText(/\d+% на успех/);
      await inspect(anna, 'a turn in a GM’s own game');
      await anna.tap(anna.button(/^Атака/, anna.actions).last());
    });
    expect(taps).toBe(2);
    await expect(gm.lastCard).toContainText(/Fury 4.*The attack lands.*Health 4 → 2/s);

    await gm.target(GRETA);
    await gm.tap(gm.button(/^Attack.*to succeed/, gm.actions));
    await expect(anna.actions).toContainText(/% устоять/);
    await inspect(anna, 'a defence in a GM’s own game');
    server.dice(1, 1, 1, 1, 7, ...Array(8).fill(2));
    await anna.tap(/^Защититься \+ Воля/);
    await expect(gm.lastCard).toContainText(/Struck back.*Will 5 → 4/s);
    await inspect(gm, 'cards of a GM’s own game');
  });

  await test.step('a change of rules', async () => {
    await gm.menu(t('menu.editGame'));
    await author.go('gauges');
    const health = await author.open('Health');
    await author.fill(health, t('homebrew.places.max'), '@hearts + @spirit');
    await author.fill(health, t('common.name'), 'Blood');
    await inspect(gm, 'the editor in a room');
    await gm.tap(t('editor.review.open'));
    await expect(gm.region('Greta')).toContainText('Blood: 5/5 → 8/8');
    await gm.tap(t('fight.end'));
    await inspect(gm, 'reviewing a change of rules');
    await gm.submit(t('editor.review.apply'));

    await anna.show('sheet');
    await expect(anna.sheet.getByRole('img', { name: /^Blood: 8/ })).toBeVisible();
    await expect(gm.lastCard).toContainText('Health');
    await anna.menu(anna.t('rulebook.title'));
    await expect(anna.scope).toContainText('@сердца + @дух');
    await inspect(anna, 'the rule book of a GM’s own game');
    await anna.closeDialog();
    await gm.tap(gm.startingWith(t('undo.button')));
    await expect(anna.sheet.getByRole('img', { name: /^Здоровье: 5/ })).toBeVisible();
  });
});

test('every page of the editor on a phone, and a game that goes out and comes in as a file', async ({
  person,
  server,
}) => {
  const gm = await person({ device: 'smallPhone', locale: 'ru' });
  const { t } = gm;
  const author = new Author(gm);
  await gm.page.goto(`${server.url()}/editor`);
  await expect(gm.button(gm.startingWith(D20.ru))).toBeVisible();
  await inspect(gm, 'the starters');
  await author.begin(server.url(), D20);
  for (const [page, ...parts] of [
    ['about'],
    ['sheet', 'Подготовка', 'Класс брони'],
    ['gauges', 'Мана'],
    ['lists', 'Вооружение', 'Лук'],
    ['conditions', 'в обороне'],
    ['rolls', 'Проверка', 'Преимущество'],
    ['actions', 'Атака', 'Критическое попадание'],
    ['turns', 'Ночлег'],
    ['limits', 'Очки характеристик'],
    ['people', 'Борис'],
    ['trying'],
  ]) {
    await author.go(page);
    await author.open(...parts);
    await inspect(gm, `the editor’s page ${page}`);
  }

  await author.go('about');
  await gm.tick(t('editor.bilingual'));
  await author.fill(gm.scope, `${t('common.name')} · RU`, 'Курганы');
  const file = await gm.download(t('editor.saveFile'));
  expect([file.name, JSON.parse(file.content).name]).toEqual([
    'Курганы.volya-game.json',
    { en: D20.en, ru: 'Курганы' },
  ]);
  await gm.tap(t('editor.yours'));
  // The editor that is being left has a button of the same name.
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText(t('menu.makeGame'));
  await gm.upload(t('editor.openFile'), 'cut.json', file.content.subarray(0, 500));
  await expect(gm.page.getByRole('alert').first()).toContainText('не целый JSON');
  await gm.upload(t('editor.openFile'), file.name, file.content);
  await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText('Курганы');
});

test('in a starter a player builds a character, pushes a roll that the GM asked for, and spends XP', async ({
  person,
  server,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'phone' })];
  const { t } = gm;
  await openStarter(gm, server.url(), 'A pool of sixes, with a push');
  await sitDown(anna, (await inviteLinks(gm)).player, 'Anna');
  await anna.tap(t('pick.build'));
  await anna.field(t('characters.name')).fill('Inga');
  await expect(anna.scope).toContainText('Place 12 dots in qualities (4 of 12)');
  for (const [what, dots] of Object.entries({ Body: 2, Hands: 2, Head: 2, Heart: 2, Fight: 3, Scout: 3 }))
    for (let dot = 0; dot < dots; dot++) await anna.tap(t('common.increase', { what }));
  await anna.choose(t('homebrew.items.add', { list: 'Weapons' }), 'Scrap rifle');
  await inspect(anna, 'building in a GM’s own game');
  await anna.submit(t('builder.create'));

  await gm.tap(t('request.title'));
  await inspect(gm, 'a request in a GM’s own game');
  await gm.submit('Mend · Body');
  await expect(anna.actions).toContainText('42% to succeed');
  await inspect(anna, 'answering in a GM’s own game');
  server.dice(1, 2, 3);
  await anna.tap(anna.button(/^Roll/, anna.actions));
  await anna.show('log');
  server.dice(6, 6, 1);
  await anna.tap('Push (Grit 1)');
  await expect(anna.lastCard).toContainText(/And then some.*Grit 3 → 2/s);
  await inspect(anna, 'a pushed roll');

  await gm.menu(t('xp.award'));
  await gm.field(t('xp.amount')).fill('5');
  await gm.submit(t('xp.award'));
  await anna.show('sheet');
  await inspect(anna, 'a sheet of a GM’s own game');
  await anna.tap(t('homebrew.shop.balance', { xp: 5 }));
  await expect(anna.page.getByRole('dialog')).toBeVisible();
  await inspect(anna, 'the shop of a GM’s own game');
  await anna.tap(t('homebrew.shop.buy', { price: 5, what: 'Mend' }));
  await expect(gm.log).toContainText('Inga spends 5 XP: Mend → 1');
});
