import { agreementOf } from './support/agreement';
import { expect, test } from './support/fixtures';
import { programOf } from './support/program';
import {
  addEnemies,
  BOGDAN,
  GUARD,
  numbered,
  openRoom,
  sitDown,
  startFight,
  THUG,
  VERA,
  watch,
} from './support/seating';

test('a whole Psi fight in four browsers, through a reload and a crash', async ({ server, person }) => {
  const [gm, anna, boris, spectator] = await Promise.all([
    person({ locale: 'ru' }),
    person({ locale: 'ru' }),
    person({ device: 'phone' }),
    person({ device: 'phone' }),
  ]);
  const links = await openRoom(gm, server.url(), 'psi');
  await sitDown(anna, links.player, 'Анна', VERA);
  await sitDown(boris, links.player, 'Boris', BOGDAN);
  await watch(spectator, links.spectator);
  const agree = agreementOf('psi', gm, anna, boris, spectator);

  await addEnemies(gm, GUARD, 1);
  await startFight(gm);
  await agree({
    round: 1,
    turn: null,
    health: [
      [VERA, [18, 18]],
      [BOGDAN, [18, 18]],
      [GUARD, [16, 16], 'unhurt'],
    ],
  });

  await test.step('first move: Vera simply shoots, Bogdan says that he goes next', async () => {
    await server.dice(4, 2, 4);
    await anna.attack(GUARD);
    await agree({ turn: null, dice: [4, 2, 4], health: [[GUARD, [9, 16], 'wounded']] });
    await expect(gm.lastCard).toContainText('Попадание, урон 7');
    await expect(spectator.lastCard).toContainText('A hit that wounds');
    await expect(spectator.lastCard).not.toContainText('Toughness');
    await boris.pullUp();
    await boris.tap('I go next');
    await agree({ turn: BOGDAN, order: [VERA, BOGDAN, GUARD] });
  });

  await test.step('Bogdan reloads and misses on a tie, and his plate stops the reply', async () => {
    await boris.page.reload();
    await server.dice(3, 4);
    await boris.attack(GUARD);
    await agree({ turn: null, dice: [3, 4] });
    await expect(boris.lastCard).toContainText('A miss');
    await server.dice(6, 1, 2);
    await gm.attack(BOGDAN);
    await agree({ round: 2, turn: VERA, dice: [6, 1, 2] });
    await expect(boris.lastCard).toContainText('armour and Toughness stop it');
  });

  await test.step('a thug joins last, and the server is killed', async () => {
    await addEnemies(gm, THUG, 1);
    await agree({ turn: VERA, order: [VERA, BOGDAN, GUARD, THUG], health: [[THUG, [14, 14], 'unhurt']] });
    await server.kill();
    await server.start();
    for (const each of [gm, anna, boris, spectator])
      await expect(each.page.getByText(each.t('connection.offline'))).toHaveCount(0, { timeout: 20_000 });
    await agree({ round: 2, turn: VERA, order: [VERA, BOGDAN, GUARD, THUG], dice: [6, 1, 2] });
  });

  await test.step("Vera's check takes her turn, and the cannon drops the guard", async () => {
    await server.dice(5);
    await anna.tap(anna.button(/^Гибкость/, anna.sheet));
    await anna.tick('Акробатика +1');
    await anna.tick('14');
    await anna.tap('Бросить d6 + 10 · 33%');
    await agree({ turn: BOGDAN, dice: [5] });
    await expect(spectator.lastCard).toContainText('Success');

    await server.dice(6, 1, 3);
    await boris.wield('Photon cannon');
    await boris.attack(GUARD);
    await agree({ turn: THUG, dice: [6, 1, 3], health: [[GUARD, [0, 16], 'out']] });
  });

  await test.step('the thug cuts Vera, and falls to her rifle', async () => {
    await server.dice(6, 1, 6);
    await gm.attack(VERA);
    await agree({ round: 3, turn: VERA, dice: [6, 1, 6], health: [[VERA, [12, 18]]] });
    await expect(boris.lastCard).toContainText('Vera: Health 18 → 12');
    await server.dice(6, 1, 6);
    await anna.attack(THUG);
    await agree({ turn: BOGDAN, health: [[THUG, [1, 14], 'badlyWounded']] });
    await expect(boris.button(/^Photon cannon is still recharging/)).toBeDisabled();
    await boris.pass();
    await agree({ turn: THUG });
    await gm.tap(gm.t('fight.skip'));
    await agree({ round: 4, turn: VERA });
    await server.dice(5, 2, 1);
    await anna.attack(THUG);
    await agree({ dice: [5, 2, 1], health: [[THUG, [0, 14], 'out']] });
  });

  await gm.tap(gm.t('fight.end'));
  for (const each of [gm, anna, boris, spectator])
    await expect(each.log).toContainText(each.t('log.fightEnded', { rounds: 4 }));
});

test('a grenade rings each enemy that is tapped, and a second tap spares one', async ({ server, person }) => {
  const [gm, anna] = [await person(), await person()];
  await sitDown(anna, (await openRoom(gm, server.url(), 'psi')).player, 'Anna', BOGDAN);
  await addEnemies(gm, GUARD, 3);
  await startFight(gm);
  await anna.wield('Grenade');
  for (const number of [1, 2, 3, 1]) await anna.target(numbered(GUARD, number));
  for (const number of [1, 2, 3])
    await expect(anna.combatant(numbered(GUARD, number)).getByRole('button', { pressed: true })).toHaveCount(
      number === 1 ? 0 : 1,
    );
  await anna.tap(/^Use on 2/);
  await expect(gm.lastCard).toContainText('Guard 2, Guard 3');
});

test('an ally who is ticked for a grenade stays ticked when an enemy is added', async ({
  server,
  person,
}) => {
  const [gm, anna] = [await person(), await person()];
  await sitDown(anna, (await openRoom(gm, server.url(), 'psi')).player, 'Anna', BOGDAN);
  const program = await programOf(gm, server);
  await program.send({ type: 'character.pick', templateId: 'vera' });
  await program.send({ type: 'enemies.add', templateId: 'guard' });
  await program.send({ type: 'fight.start', mode: 'firstMove', firstId: program.idOf('Bogdan') });
  await anna.wield('Grenade');
  for (const each of [VERA, GUARD]) await anna.target(each);
  await expect(anna.button(/^Use on 2/)).toBeVisible();
  program.close();
});

test('the GM asks for a skill by name', async ({ server, person }) => {
  const [gm, anna] = [await person(), await person()];
  await sitDown(anna, (await openRoom(gm, server.url(), 'psi')).player, 'Anna', BOGDAN);
  await gm.tap(gm.t('request.title'));
  await gm.choose('Skill', 'Throwing');
  await gm.submit(gm.t('request.ask'));
  await expect(anna.actions).toContainText('Perception + Throwing');
  await anna.tap(anna.button(/^Roll/, anna.actions));
  await expect(gm.log.getByText('Throwing', { exact: true })).toBeVisible();
});
