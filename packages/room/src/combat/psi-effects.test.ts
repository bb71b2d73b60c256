import { everyMeans } from '@volya/rules/psi/means';
import { attackOdds } from '@volya/rules/psi/odds';
import { STARTER_POWERS } from '@volya/rules/psi/starter-powers';
import { describe, expect, test } from 'vitest';
import { figureOf } from '../characters/figures';
import { psiFight, psiRoom } from '../testing/fights';

const everything = {
  player: 'anna',
  wisdom: 20,
  powers: Object.keys(STARTER_POWERS),
  gear: ['pistol', 'medkit', 'painkiller', 'psiStimulant', 'grenade'],
};
const fight = (osip = {}, foe = {}, house = {}) =>
  psiFight({ Osip: { ...everything, ...osip }, Foe: { gear: ['pistol', 'vest'], ...foe } }, house);

const psi = (table, powerId, targets) => ({
  type: 'psi',
  powerId,
  targetIds: targets.map((name) => table.id(name)),
});
const cast = (table, powerId, targets, ...faces) =>
  table.dice(...faces).act('Osip', psi(table, powerId, targets));
const use = (table, gearId, targets, ...faces) =>
  table
    .dice(...faces)
    .act('Osip', { type: 'item', gearId, targetIds: targets.map((name) => table.id(name)) });
const effects = (table, name) => table.vitals(name).effects.map(({ id, turns }) => `${id} ${turns}`);

test('P23, P26: psi damage adds Intellect − 8 and the school; Toughness resists it and armour does not', () => {
  const table = cast(fight({ intellect: 10, skills: { destruction: 1 } }), 'rupture', ['Foe'], 3, 3, 1);
  expect(table.lastCard().card).toMatchObject({
    roll: { total: 14 },
    amount: { working: { total: 16 } },
    blows: [{ dealt: 8 }],
  });
});

test('P24: the energy is spent even on a miss, and without it the effect is refused', () => {
  const table = cast(fight({ wisdom: 4 }), 'rupture', ['Foe'], 1, 6).pass('Foe');
  expect([
    table.gauge('energy').Osip,
    table.refusal('anna', table.action('Osip', psi(table, 'rupture', ['Foe']))),
  ]).toEqual([3, 'psi.notEnoughEnergy']);
});

test('P25: an illusion is resisted with Wisdom', () => {
  expect(
    cast(fight({}, { wisdom: 12, reaction: 1 }), 'haze', ['Foe'], 4, 1).lastCard().card.blows[0],
  ).toMatchObject({ dodge: { total: 13 }, outcome: 'missed' });
});

test('P25: several targets share the attack die and the damage die, and dodge separately', () => {
  const table = psiFight({ Osip: everything, A: {}, B: {}, C: { toughness: 10 }, D: {} });
  expect(table.refusal('anna', table.action('Osip', psi(table, 'shockWave', ['A', 'B', 'C', 'D'])))).toBe(
    'psi.tooManyTargets',
  );
  expect(cast(table, 'shockWave', ['A', 'B', 'C'], 4, 1, 6, 2, 6).health()).toMatchObject({
    A: 10,
    B: 16,
    C: 16,
  });
});

test('P25, P26: an ally needs no roll; healing is at least 1 and stops at the maximum', () => {
  const table = psiRoom({ Osip: { ...everything, intellect: 1 }, Lina: { player: 'anna' }, Foe: {} }).adjust(
    'Lina',
    -5,
  );
  expect(cast(table, 'waveOfLife', ['Lina', 'Osip'], 1).health()).toMatchObject({ Lina: 12, Osip: 16 });
  expect(table.refusal('anna', table.action('Osip', psi(table, 'mend', ['Foe'])))).toBe('notAnAlly');
  expect(cast(table, 'blink', ['Lina']).lastCard().card.blows).toEqual([
    { targetId: table.id('Lina'), outcome: 'narrated' },
  ]);
});

describe('timed effects', () => {
  test("P27: one ticks as each of its target's turns ends, and expires by itself", () => {
    const table = cast(fight(), 'haze', ['Foe'], 6, 1);
    expect(table.dice(4, 2).attack('Foe', 'Osip').lastCard().card.roll.total).toBe(9);
    expect(effects(table.pass('Osip', 'Foe'), 'Foe')).toEqual(['haze 1']);
    expect(effects(table.pass('Osip', 'Foe'), 'Foe')).toEqual([]);
    expect(table.log('anna').some(({ note }) => note?.type === 'effectEnded')).toBe(true);
  });

  test('P27: not in the turn it was cast; casting it again renews it; a new scene ends it', () => {
    const table = cast(fight(), 'barrier', ['Osip']);
    expect(effects(table, 'Osip')).toEqual(['barrier 3']);
    expect(effects(table.pass('Foe', 'Osip', 'Foe'), 'Osip')).toEqual(['barrier 2']);
    expect(effects(cast(table, 'barrier', ['Osip']), 'Osip')).toEqual(['barrier 3']);
    expect(effects(table.gm({ type: 'fight.end' }).rest('scene'), 'Osip')).toEqual([]);
  });

  test('P27: a skipped turn counts, so Nightmare costs two turns; it works once on a target in a fight', () => {
    const table = cast(fight(), 'nightmare', ['Foe'], 6, 1);
    expect(table.turn()).toBe('Osip, round 2');
    expect(table.refusal('anna', table.action('Osip', psi(table, 'nightmare', ['Foe'])))).toBe(
      'psi.oncePerFight',
    );
    expect(table.pass('Osip', 'Osip').turn()).toBe('Foe, round 3');
  });

  test('T7: reordering ticks nothing', () => {
    const table = cast(fight(), 'haze', ['Foe'], 6, 1);
    expect(
      effects(
        table.gm({ type: 'fight.move', characterId: table.id('Foe'), beforeId: table.id('Osip') }),
        'Foe',
      ),
    ).toEqual(['haze 3']);
  });

  test('Double, Barrier and Soften change the sums that they name', () => {
    const shotAt = (table) => table.dice(6, 1, 6).attack('Foe', 'Osip').lastCard().card.blows[0];
    expect(shotAt(cast(fight(), 'double', ['Osip'])).dodge.total).toBe(12);
    expect(shotAt(cast(fight(), 'barrier', ['Osip'])).dealt).toBe(6);
    expect(
      cast(fight({}, { gear: ['paddedJacket'] }), 'soften', ['Foe'], 6, 1)
        .pass('Foe')
        .dice(6, 1, 6)
        .attack('Osip', 'Foe')
        .health().Foe,
    ).toBe(7);
  });

  test('Cleanse ends one, the harmful one first, and an effect on a closed enemy shows to all', () => {
    const table = cast(fight({}, { powers: ['haze'] }), 'barrier', ['Osip']);
    table
      .dice(6, 1)
      .gm({
        type: 'character.change',
        characterId: table.id('Foe'),
        change: { type: 'standing', toHit: 20, toDodge: 0 },
      })
      .act('Foe', psi(table, 'haze', ['Osip']));
    expect(effects(cast(table, 'cleanse', ['Osip']), 'Osip')).toEqual(['barrier 2']);
    expect(
      cast(table.pass('Foe'), 'soften', ['Foe'], 6, 1).view('anna').status[table.id('Foe')].marks[0],
    ).toMatchObject({ name: { en: 'Soften' }, value: 3 });
  });
});

test('P12, P13: consumables take the turn and are used up', () => {
  const table = fight({ skills: { medicine: 2, throwing: 1 } })
    .adjust('Osip', -10)
    .adjust('Osip', -10, 'energy');
  expect(use(table, 'medkit', ['Osip'], 1).health().Osip).toBe(12);
  expect(use(table.pass('Foe'), 'psiStimulant', ['Osip'], 6).gauge('energy').Osip).toBe(38);
  expect(effects(use(table.pass('Foe'), 'painkiller', ['Osip']), 'Osip')).toEqual(['painkiller 3']);
  expect(use(table.pass('Foe'), 'grenade', ['Foe'], 3, 3, 6).health().Foe).toBe(8);
  expect(table.sheet('Osip').inventory.map(({ gear }) => gear.id)).toEqual(['pistol']);
});

test("P13: aim gives +2 to the next attack only, and the GM's cover +2 to dodge until the fight ends", () => {
  const table = fight()
    .act('Osip', { type: 'aim' })
    .pass('Foe')
    .change('Foe', { type: 'standing', toHit: 0, toDodge: 2 });
  expect(table.dice(1, 6).attack('Osip', 'Foe').lastCard().card).toMatchObject({
    roll: { total: 11 },
    blows: [{ dodge: { total: 16 } }],
  });
  expect(table.pass('Foe').dice(1, 6).attack('Osip', 'Foe').lastCard().card.roll.total).toBe(9);
  expect(table.refusal('anna', table.changeCommand('Osip', { type: 'standing', toHit: 5, toDodge: 0 }))).toBe(
    'gmOnly',
  );
  expect(table.gm({ type: 'fight.end' }).vitals('Foe').standing.toDodge).toBe(0);
});

test('P22: the surprised dodge with no die in round 1, and still get their turn', () => {
  const table = psiRoom({ Osip: everything, Foe: { reaction: 12 } });
  table
    .inOrder({ surprisedIds: [table.id('Foe')] })
    .dice(5, 1)
    .attack('Osip', 'Foe');
  expect([table.lastCard().card.blows[0].dodge.total, table.turn()]).toEqual([12, 'Foe, round 1']);
  expect(table.pass('Foe').dice(5, 1).attack('Osip', 'Foe').lastCard().card.blows[0].dodge.total).toBe(13);
});

describe('at 0 Health', () => {
  const linaDown = (house) =>
    psiFight({ Osip: everything, Lina: { player: 'anna' } }, house).adjust('Lina', -99);

  test('P21: a character is down, and healing brings them back', () => {
    const table = cast(linaDown().pass('Osip'), 'mend', ['Lina'], 1);
    expect([table.health().Lina, table.vitals('Lina').down, table.turn()]).toEqual([
      3,
      null,
      'Lina, round 2',
    ]);
  });

  test('P21: after three of their turns the GM is asked, and the dead stay dead', () => {
    const table = linaDown().pass('Osip', 'Osip', 'Osip');
    expect(table.vitals('Lina').down).toEqual({ turns: 3, fate: 'open' });
    expect(table.refusal('anna', table.changeCommand('Lina', { type: 'fate', dies: false }))).toBe('gmOnly');
    table.change('Lina', { type: 'fate', dies: true }, 'gm');
    expect(table.refusal('anna', table.action('Osip', psi(table, 'mend', ['Lina'])))).toBe('psi.targetDead');
    expect(table.gm({ type: 'fight.end' }).rest('night').health().Lina).toBe(0);
  });

  test('P21, house: they are dead at once', () => {
    expect(linaDown({ atZero: 'dead' }).vitals('Lina').down.fate).toBe('dead');
  });
});

test.each([
  [{}, {}],
  [
    { perception: 11, skills: { shooting: 2 } },
    { tie: 'hits', leastDamage: 1 },
  ],
  [{ perception: 3 }, {}],
])('the odds before an attack are those of all 216 falls of the dice (%#)', (osip, house) => {
  const start = fight(osip, { toughness: 10 }, house);
  const { state } = start;
  const [attacker, target] = ['Osip', 'Foe'].map((name) => figureOf(state, start.id(name)));
  const rules = state.house.get('main');
  const odds = attackOdds(everyMeans(attacker, rules)[0], target, false, rules);

  const blows = Array.from({ length: 216 }, (_, fall) => {
    const faces = [36, 6, 1].map((place) => (Math.floor(fall / place) % 6) + 1);
    Object.assign(start, { state, rollDie: () => faces.shift() });
    return start.attack('Osip', 'Foe').lastCard().card.blows[0];
  });
  expect(odds.hit).toBeCloseTo(blows.filter(({ outcome }) => outcome !== 'missed').length / 216, 10);
  expect(odds.damage.expected).toBeCloseTo(blows.reduce((sum, { dealt = 0 }) => sum + dealt, 0) / 216, 10);
});
