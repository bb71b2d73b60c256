import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { drawing } from './support/pictures';
import { programOf } from './support/program';
import { GRETA, openRoom, sitDown } from './support/seating';

async function table({ server, person }, character = GRETA) {
  const [gm, anna] = [await person(), await person({ device: 'phone', locale: 'ru' })];
  await sitDown(anna, (await openRoom(gm, server.url(), 'dots')).player, 'Anna', character);
  return { gm, anna, program: await programOf(gm, server) };
}
const setOnline = ({ page }, online) => page.context().setOffline(!online);

test('two people’s notes are merged, and a clash is shown', async ({ server, person }) => {
  const { gm, anna, program } = await table({ server, person });
  const notesOf = (each) => each.field(each.t('characters.notes'));
  const saved = () => Object.values(program.view.notes)[0]?.text;
  async function typeAtOnce(hers, his) {
    await setOnline(anna, false);
    await notesOf(anna).fill(hers);
    await notesOf(gm).fill(his);
    await notesOf(gm).blur();
    await expect.poll(saved).toBe(his);
    await setOnline(anna, true);
  }
  await anna.show('sheet');

  await typeAtOnce('Owes 5 gold', 'Cursed');
  for (const each of [gm, anna]) await expect(notesOf(each)).toHaveValue('Cursed\nOwes 5 gold');

  await typeAtOnce('Cursed\nOwes 7 gold', 'Cursed\nOwes 9 gold');
  await expect(anna.sheet.getByRole('alert')).toContainText('Owes 9 gold');
  await anna.page.reload();
  await anna.show('sheet');
  await anna.button(anna.t('clash.both')).scrollIntoViewIfNeeded();
  await inspect(anna, 'a clash in the notes');
  await anna.tap(anna.t('clash.both'));
  await expect(notesOf(gm)).toHaveValue('Cursed\nOwes 9 / 7 gold');
  program.close();
});

test('a half-built character outlives a reload and Back, and the GM reviews it with its dots', async ({
  server,
  person,
}) => {
  const { gm, anna, program } = await table({ server, person }, null);
  const ferocity = (each) =>
    each.button(each.t('dots.builder.setDots', { skill: each.t('dots.skills.ferocity'), count: 3 }));
  await anna.tap(anna.t('pick.build'));
  await anna.field(anna.t('characters.name')).fill('Кира');
  await anna.tap(ferocity(anna));
  await anna.page.reload();
  await anna.page.goto(server.url());
  await anna.page.goBack();
  await anna.tap(anna.t('pick.paste'));
  await anna.field(anna.t('dots.paste.text')).fill('Имя: Ян\nДух 3');
  await anna.tap(anna.t('dots.paste.accept'));
  await expect(anna.field(anna.t('characters.name'))).toHaveValue('Ян');
  await anna.page.reload();
  await anna.tap(anna.t('builder.resume', { name: 'Кира' }));
  await expect(ferocity(anna)).toHaveAttribute('aria-pressed', 'true');
  await inspect(anna, 'a restored draft');
  await anna.submit(anna.t('builder.askGm'));

  await gm.tap(gm.t('proposals.review'));
  await expect(ferocity(gm).locator('svg')).toBeVisible();
  await inspect(gm, 'the review of a sheet');
  await gm.submit(gm.t('proposals.accept'));

  await test.step('Esc, however often, does not drop the GM’s edit', async () => {
    await gm.tap(gm.t('common.editNamed', { name: 'Кира' }));
    await expect(gm.scope.getByRole('group', { name: gm.t('dots.builder.pool') })).toHaveCount(0);
    await gm.tap(ferocity(gm));
    for (let presses = 0; presses < 6; presses++) await gm.page.keyboard.press('Escape');
    await gm.submit(gm.t('common.save'));
    await expect.poll(() => Object.values(program.view.sheets)[0].skills.ferocity).toBe(2);
  });
  program.close();
});

test('replacing a map saves the scene’s text, and a reload leaves the GM preparing, and a new enemy unknown', async ({
  server,
  person,
}) => {
  const { gm, anna, program } = await table({ server, person });
  await program.send({ type: 'map.blank', title: 'Lair', columns: 8, rows: 8 });
  await gm.menu(gm.t('pages.scenes'));
  await gm.tap(gm.t('common.editNamed', { name: 'Lair' }));
  await gm.field(gm.t('pages.text')).fill('It smells of smoke');
  await gm.upload(gm.t('map.replace'), 'Lair [8x8].png', await drawing(400, 400));
  await gm.submit(gm.t('map.prepare'));
  expect(Object.values((await program.settled()).view.scenes)[0].text).toBe('It smells of smoke');

  await gm.page.reload();
  await gm.show('sheet');
  await gm.tap(
    gm.button(gm.t('enemies.add'), gm.page.getByRole('navigation', { name: gm.t('characters.roster') })),
  );
  await gm.field(gm.t('enemies.name')).fill('Dragon');
  await gm.tap(gm.t('enemies.build'));
  await expect(gm.page.getByRole('dialog', { name: gm.t('builder.enemyTitle') })).toBeVisible();
  await gm.submit(gm.t('builder.create'));
  await expect.poll(() => Object.values(program.view.directory).map(({ name }) => name)).toContain('Dragon');
  await expect(anna.page.getByText('Dragon')).toHaveCount(0);
  program.close();
});

test('every handout is shown in turn, one given while the phone was offline too, and the GM can narrow it', async ({
  server,
  person,
}) => {
  const { gm, anna, program } = await table({ server, person });
  async function give(title) {
    await program.send({ type: 'handout.save', page: { title, text: '', pictureId: null } });
    const { id } = Object.values((await program.settled()).view.handouts).find(
      (each) => each.title === title,
    );
    await program.send({ type: 'handout.give', handoutId: id, to: 'all' });
  }
  await setOnline(anna, false);
  await expect(anna.page.getByText(anna.t('connection.offline'))).toBeVisible();
  await give('Letter');
  await setOnline(anna, true);
  await give('Key');
  await give('Map');
  for (const name of ['Letter', 'Key', 'Map']) {
    await expect(anna.page.getByRole('dialog', { name })).toBeVisible();
    await anna.closeDialog();
  }

  await gm.find('lett');
  const handOut = () => gm.tap(gm.t('pages.give'));
  await handOut();
  await gm.tick('Anna');
  await gm.submit(gm.t('pages.give'));
  await handOut();
  await expect(gm.scope.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Anna');
  await inspect(gm, 'handing out');
  await expect(anna.page.getByRole('dialog')).toHaveCount(0);
  program.close();
});

test('a refused line is never joined to the next, and waits beside the box over a reload', async ({
  server,
  person,
}) => {
  const { anna } = await table({ server, person });
  const box = anna.field(anna.t('log.chatLabel'));
  await setOnline(anna, false);
  await anna.say('/r 2d');
  await box.fill('/w GM a secret');
  await setOnline(anna, true);
  const held = anna.page.getByText(anna.t('log.refusedLine', { text: '/r 2d' }));
  await expect(held).toBeVisible();
  await inspect(anna, 'a refused line');
  await anna.page.reload();
  await anna.show('log');
  await expect(box).toHaveValue('/w GM a secret');
  await anna.tap(anna.t('common.editNamed', { name: '/r 2d' }));
  await expect(box).toHaveValue('/r 2d');
  await expect(anna.page.getByText(anna.t('log.refusedLine', { text: '/w GM a secret' }))).toBeVisible();
});

test('arrow keys give a character to nobody until Enter, and Forget leaves no draft behind', async ({
  server,
  person,
}) => {
  const { gm, program } = await table({ server, person });
  const owner = () => program.view.characters[program.idOf('Greta')].ownerId;
  const select = gm.field(gm.t('characters.player'));
  const confirm = gm.button(gm.t('common.confirm'));
  await select.press('ArrowUp');
  await expect(confirm).toBeVisible();
  await select.press('Escape');
  await expect(confirm).toHaveCount(0);
  await program.say('Still hers');
  expect(owner()).not.toBeNull();
  await select.press('ArrowUp');
  await select.press('Enter');
  await expect.poll(owner).toBeNull();

  await gm.tap(gm.t('post.open'));
  await gm.field(gm.t('composer.text')).fill('The mayor is the traitor');
  const kept = () => gm.page.evaluate(() => JSON.stringify({ ...localStorage }));
  expect(await kept()).toContain('traitor');
  await gm.page.goto(server.url());
  await gm.tap(gm.t('landing.forget', { name: 'The Salt Road' }));
  await gm.tap(gm.t('landing.forgetConfirm'));
  await expect.poll(kept).not.toContain('traitor');
});
