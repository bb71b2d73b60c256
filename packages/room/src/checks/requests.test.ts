import { expect, test } from 'vitest';
import { dotsFight, psiRoom } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

function ask(more = {}) {
  const table = dotsFight({
    Greta: { player: 'anna', spirit: 1, will: 1 },
    Jan: { player: 'boris', spirit: 1 },
    Guard: {},
  });
  return table.gm({
    type: 'rolls.request',
    characterIds: [table.id('Greta'), table.id('Jan')],
    check: { skill: 'spirit' },
    ...more,
  });
}
const promptOf = (table, name) =>
  [...table.state.prompts.values()].find(({ characterId }) => characterId === table.id(name)).id;
const answer = (table, member, name, given = {}) =>
  table.send(member, { type: 'prompt.answer', promptId: promptOf(table, name), answer: given });
const cardOf = (table, member) => table.log(member).findLast(({ kind }) => kind === 'request');

test('T5: asked rolls gather on one card and cost no turn, and the GM may answer or cancel them', () => {
  const table = answer(ask().dice(8), 'gm', 'Greta');
  table.gm({ type: 'prompt.cancel', promptId: promptOf(table, 'Jan') });
  expect(cardOf(table, SPECTATOR).rolls).toMatchObject([
    { characterIds: [table.id('Greta')] },
    { cancelled: true },
  ]);
  expect([table.lastCard(), table.turn()]).toEqual([undefined, 'Greta, round 1']);
});

test('a player cannot change what was asked, or answer for another', () => {
  const table = ask();
  expect(table.attempt('boris', { type: 'prompt.answer', promptId: promptOf(table, 'Greta') }).ok).toBe(
    false,
  );
  answer(table.dice(8), 'anna', 'Greta', { skill: 'ferocity', modifier: 3 });
  expect(JSON.stringify(cardOf(table, 'gm').rolls)).toContain('"waves":[[8]]');
});

test('a contest rolls once both have answered', () => {
  const table = answer(ask({ contest: true }), 'boris', 'Jan');
  expect(cardOf(table, 'gm').rolls).toEqual([]);
  answer(table.dice(8, 2), 'anna', 'Greta');
  expect(cardOf(table, SPECTATOR).rolls).toMatchObject([
    { characterIds: [table.id('Greta'), table.id('Jan')] },
  ]);
});

test.each([
  ['private', true],
  ['blind', false],
])('in a %s request a player learns of their own roll at most', (secrecy, seesDice) => {
  const table = answer(ask({ secrecy }).dice(8), 'anna', 'Greta');
  expect(cardOf(table, 'anna').rolls[0].card !== null).toBe(seesDice);
  expect(cardOf(table, 'boris')).toMatchObject({ rolls: [], cast: [{ name: 'Jan' }] });
  expect([cardOf(table, SPECTATOR), table.view(SPECTATOR).prompts]).toEqual([undefined, {}]);
});

test('undoing one answer strikes out that roll alone, and asks again', () => {
  const table = answer(answer(ask().dice(8, 2), 'anna', 'Greta'), 'boris', 'Jan').undo();
  expect(cardOf(table, SPECTATOR).rolls.map(({ struck }) => struck)).toEqual([undefined, true]);
  expect(table.prompt.characterId).toBe(table.id('Jan'));
});

test.each([
  ['an open request shows its number', {}, 18, 18],
  ['a blind request keeps its number from the player', { secrecy: 'blind' }, 18, null],
  ['a contest has no number', { contest: true }, null, null],
])('in Psi %s', (_title, more, forGm, forPlayer) => {
  const table = psiRoom({ Ada: { player: 'anna' }, Thug: {} });
  const characterIds = [table.id('Ada'), table.id('Thug')];
  table.gm({ type: 'rolls.request', characterIds, check: { attribute: 'reaction', against: 18 }, ...more });
  const numbers = (member) =>
    [table.view(member).prompts[promptOf(table, 'Ada')], cardOf(table, member)].map(
      ({ check }) => check.against,
    );
  expect([numbers('gm'), numbers('anna')]).toEqual([
    [forGm, forGm],
    [forPlayer, forPlayer],
  ]);
});

test('one click rolls for all of the GM’s own characters, and one calls off the rest', () => {
  const table = dotsFight({ Greta: { player: 'anna' }, Guard: { spirit: 1 }, Dog: { spirit: 1 } });
  const characterIds = ['Greta', 'Guard', 'Dog'].map((name) => table.id(name));
  table.gm({ type: 'rolls.request', characterIds, check: { skill: 'spirit' } });
  table.dice(8, 2).gm({ type: 'prompt.answer', promptId: promptOf(table, 'Guard'), group: true });
  expect(cardOf(table, 'gm').rolls.map(({ card }) => card.roll.waves)).toEqual([[[8]], [[2]]]);
  table.undo().gm({ type: 'prompt.cancel', promptId: promptOf(table, 'Dog'), group: true });
  expect([
    table.state.prompts.size,
    cardOf(table, 'gm').rolls.filter(({ cancelled }) => cancelled).length,
  ]).toEqual([0, 3]);
});

test('the player of a blind roll is told the Will that it cost, and nothing of the dice', () => {
  const table = answer(ask({ secrecy: 'blind' }).dice(8, 1, 1, 1), 'anna', 'Greta', { will: 1 });
  expect(cardOf(table, 'anna').rolls).toMatchObject([
    { card: null, changes: [{ gauge: 'will', amount: { from: 1, to: 0 } }] },
  ]);
  expect(cardOf(table, 'boris').rolls).toEqual([]);
});

test('in Psi the skill that the GM asks for counts for whoever has it, and no other does', () => {
  const table = psiRoom({
    Ada: { player: 'anna', intellect: 9, skills: { medicine: 2 } },
    Bo: { player: 'boris', intellect: 9, skills: { driving: 3 } },
  });
  const check = { attribute: 'intellect', skill: { id: 'medicine', name: 'Medicine' } };
  table.gm({ type: 'rolls.request', characterIds: [table.id('Ada'), table.id('Bo')], check }).dice(4, 4);
  answer(table, 'anna', 'Ada');
  answer(table, 'boris', 'Bo', { skillId: 'driving', skill: { id: 'driving', name: 'Driving' } });
  expect(cardOf(table, 'gm').rolls.map(({ card }) => card.roll.total)).toEqual([15, 13]);
});
