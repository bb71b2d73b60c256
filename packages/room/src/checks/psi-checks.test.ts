import { expect, test } from 'vitest';
import { psiFight, psiRoom } from '../testing/fights';

const vera = () =>
  psiRoom({ Vera: { player: 'anna', flexibility: 9, toughness: 9, wisdom: 7, skills: { acrobatics: 2 } } });
const jump = { attribute: 'flexibility', skillId: 'acrobatics', against: 14 };

test('P3, P8, P9: Health is twice Toughness, and energy twice Wisdom', () => {
  expect([vera().health(), vera().gauge('energy')]).toEqual([{ Vera: 18 }, { Vera: 14 }]);
});

test.each([
  [3, 14, false],
  [4, 15, true],
])('P10: the jump from the third floor must exceed the number: a %i makes %i', (die, total, passed) => {
  expect(vera().dice(die).check('Vera', jump).lastCard().card).toMatchObject({
    roll: { total },
    against: 14,
    passed,
  });
});

test('a check with no number gives its total and no verdict', () => {
  const { card } = vera().dice(2).check('Vera', { attribute: 'strength', modifier: -1 }).lastCard();
  expect(card).toMatchObject({ roll: { total: 9 }, passed: null });
});

test('a skill that the character lacks is refused', () => {
  const table = vera();
  expect(table.refusal('anna', table.checkCommand('Vera', { ...jump, skillId: 'driving' }))).toBe(
    'psi.noSuchSkill',
  );
});

test('P12: one action a turn', () => {
  const table = psiFight({ Vera: { player: 'anna' }, Thug: {} })
    .dice(1)
    .check('Vera', { attribute: 'wisdom' });
  expect(table.refusal('anna', table.attackCommand('Vera', 'Thug'))).toBe('notYourTurn');
});
