import { expect, test } from 'vitest';
import { dotsFight, dotsRoom } from '../testing/fights';

const specialisations = [
  { id: 'axes', skill: 'ferocity', name: 'Axes', dice: 2 },
  { id: 'brawls', skill: 'ferocity', name: 'Brawls', dice: 1 },
  { id: 'locks', skill: 'manipulation', name: 'Locks', dice: 1 },
];
const greta = (house) =>
  dotsRoom({ Greta: { player: 'anna', ferocity: 2, will: 2, specialisations } }, house);
const twos = (count) => Array(count).fill(2);

test('D12, D16: dots, a specialisation, Will and a modifier make the pool, and the card says so', () => {
  const table = greta().dice(...twos(6));
  table.check('Greta', { skill: 'ferocity', specialisations: ['axes'], will: 1, modifier: -1 });
  expect(table.lastCard().card.roll.sources).toEqual([
    { kind: 'skill', dice: 2 },
    { kind: 'specialisation', name: 'Axes', dice: 2 },
    { kind: 'will', dice: 3 },
    { kind: 'modifier', dice: -1 },
  ]);
  expect(table.gauge('will')).toEqual({ Greta: 1 });
});

test.each([
  ['best', 4],
  ['all', 5],
])('D5: with "%s", two specialisations that fit give %i dice', (rule, size) => {
  const table = greta({ specialisations: rule }).dice(...twos(size));
  table.check('Greta', { skill: 'ferocity', specialisations: ['brawls', 'axes', 'axes'] });
  expect(table.lastCard().card.roll.waves).toEqual([twos(size)]);
});

test('D5: a specialisation may sit under a skill with no dots', () => {
  const table = greta()
    .dice(7)
    .check('Greta', { skill: 'manipulation', specialisations: ['locks'] });
  expect(table.lastCard().card.roll).toMatchObject({ chanceDie: false, successes: 1 });
});

test('D16: Will is added before the pool is floored', () => {
  const table = greta().dice(9).check('Greta', { skill: 'spirit', will: 1, modifier: -3 });
  expect(table.lastCard().card.roll).toMatchObject({ chanceDie: true, successes: 0 });
});

test('D13: one Will a roll, unless the house allows more', () => {
  const check = { skill: 'ferocity', will: 2 };
  const strict = greta();
  expect(strict.refusal('anna', strict.checkCommand('Greta', check))).toBe('dots.oneWillPerRoll');
  const loose = greta({ willPerRoll: 'any' })
    .dice(...twos(8))
    .check('Greta', check);
  expect(loose.gauge('will')).toEqual({ Greta: 0 });
});

test.each([
  [{ skill: 'ferocity', will: 3 }, 'dots.notEnoughWill'],
  [{ skill: 'spirit', will: 1, specialisations: ['axes'] }, 'dots.noSuchSpecialisation'],
  [{ skill: 'luck', will: 1 }, 'malformed'],
  [{ skill: 'ferocity', will: -1 }, 'malformed'],
  [{ skill: 'ferocity', will: 1, modifier: 500 }, 'malformed'],
  [{ skill: 'ferocity', will: 1, waves: [[10]] }, 'malformed'],
])('a refused roll spends no Will: %j', (check, code) => {
  const table = greta();
  expect(table.refusal('anna', table.checkCommand('Greta', check))).toBe(code);
  expect(table.gauge('will')).toEqual({ Greta: 2 });
});

test('D27, T5: a check takes the turn, but not one that the GM rolls out of turn', () => {
  const table = dotsFight({ Greta: { player: 'anna' }, Jan: { player: 'boris' } });
  table.dice(5).gm({ type: 'character.check', characterId: table.id('Jan'), check: { skill: 'spirit' } });
  expect(table.turn()).toBe('Greta, round 1');
  expect(
    table.refusal('boris', {
      type: 'character.check',
      characterId: table.id('Jan'),
      check: { skill: 'spirit' },
    }),
  ).toBe('notYourTurn');
  expect(table.dice(5).check('Greta', { skill: 'spirit' }).turn()).toBe('Jan, round 1');
});
