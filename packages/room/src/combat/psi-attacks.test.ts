import { expect, test } from 'vitest';
import { psiFight } from '../testing/fights';

const example = (house) =>
  psiFight(
    { One: { perception: 9, gear: ['pistol'] }, Two: { reaction: 10, toughness: 8, gear: ['vest'] } },
    house,
  );

test("P14, P16, P19: the text's worked example deals 4, since 3 + 8 is 11", () => {
  const table = example().dice(4, 2, 4).attack('One', 'Two');
  expect(table.lastCard().card).toMatchObject({
    roll: { total: 13 },
    amount: { working: { total: 15 } },
    blows: [{ dodge: { total: 12 }, dealt: 4 }],
  });
  expect(table.health().Two).toBe(12);
});

test('P20: with extra soak 1 the worked example deals the printed 3', () => {
  expect(example({ extraSoak: 1 }).dice(4, 2, 4).attack('One', 'Two').health().Two).toBe(13);
});

test('P15: a tie misses and rolls no damage, unless the house says that it hits', () => {
  expect(example().dice(3, 2).attack('One', 'Two').lastCard().card.blows[0].outcome).toBe('missed');
  expect(example({ tie: 'hits' }).dice(3, 2, 4).attack('One', 'Two').health().Two).toBe(12);
});

/** The card of one attack that hits, with a 1 for damage. */
const strike = (attacker, target, house) =>
  psiFight({ A: attacker, B: target }, house).dice(6, 1, 1).attack('A', 'B').lastCard().card;

test('P14, P17: melee hits with Flexibility and adds Strength − 8', () => {
  const { roll, amount } = strike({ flexibility: 12, perception: 1, strength: 11, gear: ['knife'] }, {});
  expect([roll.total, amount.working.total]).toEqual([18, 14]);
});

test('the fist is always at hand', () => {
  expect(strike({ strength: 7 }, {})).toMatchObject({
    name: { en: 'Fist' },
    amount: { working: { total: 8 } },
  });
});

test.each([
  ['hitAndDamage', 14],
  ['hitOnly', 12],
])("P18: with %s the weapon's skill makes the damage %i", (weaponSkill, total) => {
  const { roll, amount } = strike(
    { skills: { shooting: 2, melee: 5 }, gear: ['pistol'] },
    {},
    { weaponSkill },
  );
  expect([roll.total, amount.working.total]).toEqual([16, total]);
});

test("P7: Dodge, heavy armour and a weapon's own bonus count", () => {
  const { roll, blows } = strike({ gear: ['shotgun'] }, { skills: { dodge: 3 }, gear: ['assaultPlate'] });
  expect([roll.total, blows[0].dodge.total]).toEqual([13, 10]);
});

test('P20: a hit that the armour stops says so, unless the house sets a least damage', () => {
  const [attacker, target] = [{ gear: ['pistol'] }, { gear: ['assaultPlate'] }];
  expect(strike(attacker, target).blows[0]).toMatchObject({ outcome: 'stopped', dealt: 0 });
  expect(strike(attacker, target, { leastDamage: 1 }).blows[0]).toMatchObject({
    outcome: 'wounded',
    dealt: 1,
  });
});

test('P20: piercing lowers armour only, to no less than 0, and one armour is worn', () => {
  expect(strike({ gear: ['shockBaton'] }, { gear: ['paddedJacket', 'assaultPlate'] }).blows[0].dealt).toBe(1);
});

test('Health stops at 0, and whoever is there is skipped', () => {
  const table = psiFight({ A: { gear: ['photonCannon'] }, B: { toughness: 2 }, C: {} })
    .dice(6, 1, 6)
    .attack('A', 'B');
  expect([table.health().B, table.turn()]).toEqual([0, 'C, round 1']);
});

test('the photon cannon fires every second turn', () => {
  const table = psiFight({ A: { gear: ['photonCannon'] }, B: {} })
    .dice(1, 6)
    .attack('A', 'B')
    .pass('B');
  expect(table.refusal('gm', table.attackCommand('A', 'B'))).toBe('psi.recharging');
  expect(table.pass('A', 'B').dice(1, 6).attack('A', 'B').turn()).toBe('B, round 3');
});

test('the last weapon is remembered, and one that is not carried is refused', () => {
  const table = psiFight({ A: { gear: ['pistol', 'knife'] }, B: {} });
  expect(table.refusal('gm', table.attackCommand('A', 'B', { weaponId: 'shotgun' }))).toBe('psi.noSuchGear');
  table.dice(1, 6).attack('A', 'B', { weaponId: 'knife' }).pass('B').dice(1, 6).attack('A', 'B');
  expect(table.lastCard().card.name.en).toBe('Knife');
});
