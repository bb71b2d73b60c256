import { dotsGame } from '@volya/rules/dots/game';
import { expect, test } from 'vitest';
import { dotsFight, dotsRoom } from '../testing/fights';
import { SPECTATOR, TestRoom } from '../testing/test-room';

const { sheet } = dotsGame.readyCharacters[0];
const mighty = { name: 'Mighty', sheet: { ...sheet, health: 9 } };
const room = () => new TestRoom(dotsGame).join('anna').join('boris');

test('a player builds several legal characters, with notes that only they and the GM see', () => {
  const table = room();
  for (const name of ['One', 'Two'])
    table.send('anna', {
      type: 'character.create',
      character: { name, sheet, notes: 'Owes money', gauges: { will: 2, health: 99 } },
    });
  expect([
    table.controller('One'),
    table.controller('Two'),
    table.gauge('will').One,
    table.health().One,
  ]).toEqual(['anna', 'anna', 2, 5]);
  expect(
    ['anna', 'gm', 'boris', SPECTATOR].map((member) => Object.keys(table.view(member).notes).length),
  ).toEqual([2, 2, 0, 0]);
});

test("D3: an illegal sheet is refused with the cause, unless it is the GM's", () => {
  const create = { type: 'character.create', character: mighty };
  expect(room().refusal('anna', create)).toBe('dots.notFiveAndFive');
  expect(room().gm(create).health()).toEqual({ Mighty: 9 });
  expect(
    room().refusal('anna', { type: 'character.create', character: { name: 'Foe', sheet }, side: 'enemy' }),
  ).toBe('gmOnly');
});

test("D3: the GM may accept a player's sheet, or send it back whole", () => {
  const table = room().send('anna', { type: 'character.create', character: mighty, propose: true });
  const answer = (accept) => ({
    type: 'proposal.answer',
    memberId: 'anna',
    proposalId: table.view('gm').proposals.anna.id,
    accept,
  });
  const stale = answer(true);
  expect([table.view('boris').proposals, table.refusal('anna', stale)]).toEqual([{}, 'gmOnly']);
  expect(table.gm(answer(false)).view('anna').proposals.anna).toMatchObject({
    character: mighty,
    declined: true,
  });
  table.send('anna', { type: 'character.create', character: mighty, propose: true });
  expect(table.refusal('gm', stale)).toBe('noSuchPrompt');
  expect([table.gm(answer(true)).controller('Mighty'), table.view('anna').proposals]).toEqual(['anna', {}]);
});

test('the GM hands a character over, and an enemy so handed joins the party', () => {
  const table = dotsRoom({ Greta: { player: 'anna' }, Guard: {} }).join('boris');
  for (const name of ['Greta', 'Guard'])
    table.gm({ type: 'character.assign', characterId: table.id(name), memberId: 'boris' });
  expect(table.refusal('anna', table.checkCommand('Greta', { skill: 'spirit' }))).toBe('notYourCharacter');
  expect(table.view('boris').characters[table.id('Guard')]).toMatchObject({
    side: 'party',
    open: true,
    ownerId: 'boris',
  });
});

test('a retired character leaves the fight and cannot act, and comes back whole', () => {
  const table = dotsFight({ Greta: { player: 'anna' }, Jan: { player: 'boris' } }).adjust('Greta', -1);
  const retire = (retired) => table.gm({ type: 'character.retire', characterId: table.id('Greta'), retired });
  expect([
    retire(true).turn(),
    table.refusal('anna', table.checkCommand('Greta', { skill: 'spirit' })),
  ]).toEqual(['Jan, round 1', 'retired']);
  expect(table.gm({ type: 'fight.end' }).inOrder().order()).toEqual(['Jan']);
  expect(retire(false).health().Greta).toBe(4);
});

test("the GM's edit changes only the parts that it names, and Health follows its maximum", () => {
  const table = dotsRoom({ Greta: { player: 'anna' } })
    .award('Greta', 3)
    .adjust('Greta', -1);
  const edit = (health) =>
    table.gm({ type: 'character.edit', characterId: table.id('Greta'), sheet: { health } }).health().Greta;
  expect([edit(7), edit(2), table.sheet('Greta').xp]).toEqual([6, 2, 3]);
});

test('an edit keeps what was bought while its form was open, and is refused where the two collide', () => {
  const table = dotsRoom({ Greta: { player: 'anna' } }).award('Greta', 2);
  const was = table.sheet('Greta');
  const edit = (skills) => ({
    type: 'character.edit',
    characterId: table.id('Greta'),
    was,
    sheet: { skills: { ...was.skills, ...skills } },
  });
  table.change('Greta', { type: 'buy', purchase: { what: 'skill', skill: 'reason' } });
  expect(table.refusal('gm', edit({ reason: 3 }))).toBe('editedMeanwhile');
  expect(table.gm(edit({ spirit: 2 })).sheet('Greta')).toMatchObject({
    skills: { reason: 1, spirit: 2 },
    xp: 0,
  });
});

test('enemies who are added from a template have its emblem, under any name', () => {
  const table = room().gm({ type: 'enemies.add', templateId: 'mook', name: 'Scar' });
  expect(table.view('anna').characters[table.id('Scar')].emblem).toMatchObject({ icon: 'barbarian' });
});
