import { expect, test } from './support/fixtures';
import { drawing } from './support/pictures';
import { addEnemies, JAN, MOOK, openRoom, sitDown } from './support/seating';

test('a Dots character goes from an empty builder through a fight, an injury, rest and XP to a purchase', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person({ device: 'phone', locale: 'ru' })];
  const links = await openRoom(gm, server.url(), 'dots');
  await sitDown(anna, links.player, 'Аня');

  await test.step('the builder shows what is left and what is wrong', async () => {
    await anna.tap('Создать своего');
    for (const dots of ['Свирепость: 4 точки', 'Дух: 4 точки', 'Устрашение: 3 точки', 'Манипуляции: 2 точки'])
      await anna.tap(dots);
    await expect(anna.scope).toContainText('Осталась 1 точка');
    await expect(anna.scope).toContainText('Четыре точки может быть только в одном навыке');
    for (const dots of ['Дух: 4 точки', 'Опытность: 2 точки']) await anna.tap(dots);
    await anna.tap('Специализация');
    await anna.field('Название').fill('Копьё');
    await anna.choose('Ступень', 'Экспертиза');
    await anna.upload('Выбрать портрет', 'face.png', 'not a picture');
    await expect(anna.scope.getByRole('alert')).toContainText('не картинка');
    await anna.upload('Выбрать портрет', 'Лицо.png', await drawing(400, 500));
    await expect(anna.button('Убрать портрет')).toBeVisible();
    await anna.tap('Создать');
    await expect(anna.scope.getByRole('alert')).toHaveText('Введите имя или название.');
    await anna.field('Имя').fill('Злата');
    await anna.submit('Создать');
    await expect(gm.combatant('Злата').locator('[style*="blob:"]')).toBeVisible();
  });

  await test.step('an ambush: the mook loses round 1, and cannot hit back in it', async () => {
    await addEnemies(gm, MOOK, 1);
    await server.dice(1, 10);
    await gm.tap('Start a fight');
    await gm.tick('The enemies');
    await gm.submit('Start');
    await server.dice([2, 2, 2, 2, 2, 2], [7, 8]);
    await anna.attack(MOOK);
    await expect(gm.lastCard).toContainText('no reply');
    await gm.attack('Злата');
    await server.dice([7, 8], [2, 2, 2, 2, 2, 2, 2, 2, 2]);
    await anna.tap(/^Защита с Волей/);
    await expect(gm.lastCard).toContainText('Злата: Health 5 → 4');
  });

  await test.step('an injury counts in her next pool', async () => {
    await gm.openSheet('Злата');
    await gm.tap('Give an injury or a curse');
    await gm.field('Name').fill('Ушиб');
    await gm.tap('Decrease: Ferocity');
    await gm.submit('Add');
    await server.dice([7, 8, 2, 2, 2], [2, 2]);
    await anna.attack(MOOK);
    await expect(anna.lastCard).toContainText('4 точки + 2 Копьё − 1 Ушиб');
    await gm.tap('End the fight');
  });

  await test.step('rest shows what will return, and returns it', async () => {
    await gm.tap('New scene: recovery');
    await expect(gm.scope.getByRole('listitem', { name: 'Злата' })).toContainText('Health 4 → 5');
    await gm.submit('New scene: recovery');
    await gm.tap('Night’s rest');
    await expect(gm.scope.getByRole('listitem', { name: 'Злата' })).toContainText('Will 4 → 5');
    await gm.submit('Night’s rest');
    await anna.show('sheet');
    for (const gauge of ['Здоровье', 'Воля'])
      await expect(anna.sheet.getByRole('img', { name: `${gauge}: 5 из 5` })).toBeVisible();
    await expect(anna.sheet).toContainText('Свирепость −1');
    await gm.tap('Cure');
    await expect(anna.sheet).not.toContainText('Ушиб');
  });

  await test.step('what she can afford lights up, and the ledger keeps count', async () => {
    await gm.tap('Award XP');
    await gm.field('XP each').fill('4');
    await gm.field('What for (optional)').fill('The ford');
    await gm.submit('Award XP');
    await anna.tap('Опыт: 4');
    await expect(anna.button('Купить за 5 оп.: Воля')).toBeDisabled();
    await anna.tap('Купить за 4 оп.: Копьё');
    await expect(anna.scope).toContainText(/The ford\+4.*Мастерство: Копьё−4/);
    await anna.closeDialog();
    await expect(gm.sheet).toContainText('Копьё +3');
  });

  await test.step('she goes to another room as a file, where the GM must accept her', async () => {
    const file = await anna.download('Скачать');
    expect(file.name).toBe('Злата.json');
    await sitDown(anna, (await openRoom(gm, server.url(), 'dots')).player, 'Аня');
    await anna.upload('Загрузить файл', file.name, file.content.subarray(0, 300));
    await expect(anna.scope.getByRole('alert')).toContainText('не JSON');
    await anna.upload('Загрузить файл', file.name, file.content);
    await anna.submit('Отправить мастеру');
    await gm.tap('Review');
    await gm.submit('Accept');
    await expect(gm.sheet).toContainText('Копьё +3');
    await expect(gm.combatant('Злата').locator('[style*="blob:"]')).toBeVisible();
  });
});

test('a pasted sheet, a contest, help, a house rule, the rule book, and a hand-over', async ({
  server,
  person,
}) => {
  const [gm, anna, boris] = [
    await person({ locale: 'ru' }),
    await person(),
    await person({ device: 'phone' }),
  ];
  const links = await openRoom(gm, server.url(), 'dots');
  await sitDown(boris, links.player, 'Boris', JAN);
  await sitDown(anna, links.player, 'Anna');

  await anna.tap('Paste a sheet');
  const typed = [
    '[b]Name:[/b] Wren',
    'Raised by crows.',
    '- ferocity 2',
    '- SPIRIT: ●●●○○',
    'Reason 4/5 == Riddles',
    'Know-how 3',
    'Manipulaton 2',
  ];
  await anna.field('The sheet, as it was typed').fill(typed.join('\n'));
  await expect(anna.scope.getByRole('listitem')).toContainText([
    /^Line 5.*SPEC or EXP/,
    /^Line 7.*none of the seven/,
  ]);
  await anna
    .field('The sheet, as it was typed')
    .fill(typed.join('\n').replace('Riddles', 'Riddles (exp)').replace('aton', 'ation'));
  await anna.tap('Accept this reading');
  await anna.submit('Create');
  await expect(anna.field('Notes')).toHaveValue('Raised by crows.');

  await test.step('a note being typed outlives a change of Health, and goes into the copied text', async () => {
    await anna.field('Notes').fill('Owes Jan a knife');
    await gm.openSheet('Wren');
    await gm.tap('Уменьшить: Здоровье');
    await expect(anna.sheet.getByRole('img', { name: 'Health: 4 of 5' })).toBeVisible();
    await expect(anna.field('Notes')).toHaveValue('Owes Jan a knife');
    await expect(gm.field('Заметки')).toHaveValue('Owes Jan a knife');
    await anna.tap('Copy as text');
    await anna.field('Message').press('ControlOrMeta+v');
    await expect(anna.field('Message')).toHaveValue(
      /^Name: Wren\nFerocity ••\n.*== Riddles \(EXP\).*Owes Jan a knife$/s,
    );
    await anna.field('Message').clear();
  });

  await test.step('help goes into a contest', async () => {
    await anna.tap(anna.button('Help', anna.sheet));
    await anna.submit(/^Jan/);
    await anna.tap(anna.button(/^Spirit/, anna.sheet));
    await anna.choose('Contest with', 'Jan');
    await anna.tap(/^Challenge/);
    await server.dice([7, 2, 2], [7, 8]);
    await boris.tap(/^Roll 2 dice/);
    await expect(anna.lastCard).toContainText('1 dot + 1 help');
    await expect(anna.lastCard).toContainText('Jan wins');
  });

  await test.step('the odds follow a house rule, and the rule book says what the table plays', async () => {
    await expect(anna.sheet.getByRole('definition').last()).toHaveText('12%');
    await gm.menu('Правила стола');
    await gm.tick('Больше не даёт');
    await gm.tick('Сколько угодно');
    await gm.closeDialog();
    await expect(anna.log).toContainText('A ten on an added die: Adds no more');
    await expect(anna.sheet.getByRole('definition').nth(2)).toHaveText('28%');
    await boris.menu('Rule book');
    await boris.field('Search the rules').fill('d11');
    await expect(boris.scope.getByRole('listitem')).toHaveText(
      /^D11House rule.*At this table: .*Adds no more$/,
    );
    await boris.closeDialog();
  });

  await gm.choose('Кто играет', 'Boris');
  await expect(anna.sheet).toContainText('Played by Boris');
  await gm.tap('На покой');
  await expect(anna.combatant('Wren')).toHaveCount(0);
});
