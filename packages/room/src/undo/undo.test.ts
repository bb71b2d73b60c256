import { expect, test } from 'vitest';
import { dotsFight, psiFight } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const duel = () => dotsFight({ Guard: { ferocity: 1 }, Greta: { player: 'anna', ferocity: 1, will: 2 } });

test('one undo takes back an attack and its defence: Health, Will and the turn', () => {
  const table = duel().attack('Guard', 'Greta');
  table.rollDie = () => 8;
  table.answer({ will: 1 });
  expect([table.health().Guard, table.gauge('will').Greta]).toEqual([4, 1]);
  table.undo();
  expect([table.health().Guard, table.gauge('will').Greta, table.turn()]).toEqual([5, 2, 'Guard, round 1']);
  expect(table.prompt).toBeUndefined();
  expect(table.lastCard(SPECTATOR).struck).toBe(true);
});

test('undo brings back a used item and energy', () => {
  const table = psiFight({ Ada: { player: 'anna', gear: ['grenade'], powers: ['haze'] }, Thug: {} });
  const before = [table.sheet('Ada'), table.vitals('Ada'), table.vitals('Thug')];
  table.rollDie = () => 4;
  const targetIds = [table.id('Thug')];
  table.act('Ada', { type: 'psi', powerId: 'haze', targetIds }).pass('Thug');
  table.act('Ada', { type: 'item', gearId: 'grenade', targetIds });
  expect(table.sheet('Ada').inventory).toEqual([]);
  table.undo(3);
  expect([table.sheet('Ada'), table.vitals('Ada'), table.vitals('Thug')]).toEqual(before);
});

test('only the GM undoes, a double click undoes once, and a click from before the undo is stale', () => {
  const table = duel();
  const early = table.attackCommand('Guard', 'Greta');
  table.pass('Guard');
  const undo = { type: 'undo', stepId: table.steps.at(-1).id };
  expect(table.refusal('anna', undo)).toBe('gmOnly');
  expect(table.gm(undo).refusal('gm', undo)).toBe('notLatest');
  expect(table.attempt('gm', early).ok).toBe(false);
});

test('chat and notes written since an action outlive its undo', () => {
  const table = duel().adjust('Greta', -1).say('anna', 'Ouch');
  table.send('anna', { type: 'character.notes', characterId: table.id('Greta'), text: 'Owes Jan' }).undo();
  expect(table.health().Greta).toBe(5);
  expect(table.log().find(({ text }) => text === 'Ouch').struck).toBeUndefined();
  expect(JSON.stringify(table.view('anna'))).toContain('Owes Jan');
});

test('a deleted character comes back as it was, for everyone', () => {
  const table = duel().adjust('Guard', -2);
  const seen = () => ({ ...table.view('anna'), fight: table.order() });
  const before = seen();
  table.gm({ type: 'character.remove', characterIds: [table.id('Guard')] }).undo();
  expect(seen()).toEqual(before);
  expect(table.turn()).toBe('Guard, round 1');
});
