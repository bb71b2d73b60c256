import { describe, expect, test } from 'vitest';
import { dotsFight, dotsRoom } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const afflict = (name, penalties) => ({
  type: 'afflict',
  affliction: { name, kind: 'injury', penalties, cure: 'A splint' },
});
const greta = (more = {}, house = {}) =>
  dotsRoom({ Greta: { player: 'anna', ferocity: 3, will: 5, ...more } }, house);

describe('injuries and curses', () => {
  test('D8, D9: they add up in every pool that they touch, and the card names them', () => {
    const table = greta()
      .change('Greta', afflict('Arm', { ferocity: 1 }), 'gm')
      .change('Greta', afflict('Fever', { ferocity: 1, spirit: 2 }), 'gm');
    expect(table.dice(5).check('Greta', { skill: 'ferocity' }).lastCard().card.roll.sources.slice(1)).toEqual(
      [
        { kind: 'affliction', name: 'Arm', dice: -1 },
        { kind: 'affliction', name: 'Fever', dice: -1 },
      ],
    );
    table
      .add('Guard', table.sheet('Greta'))
      .inOrder()
      .pass('Greta')
      .attack('Guard', 'Greta')
      .dice(2, 3)
      .answer();
    expect(table.lastCard().card.defence.waves).toEqual([[3]]);
  });

  test('D9: they lower the maximums, never Health below 1, and outlast rest until cured', () => {
    const table = greta()
      .change('Greta', afflict('Curse', { health: 9, will: 2 }), 'gm')
      .rest('scene')
      .rest('night');
    expect([table.health(), table.gauge('will')]).toEqual([{ Greta: 1 }, { Greta: 3 }]);
    const cure = { type: 'cure', afflictionId: table.sheet('Greta').afflictions[0].id };
    expect(table.refusal('anna', table.changeCommand('Greta', cure))).toBe('gmOnly');
    expect(table.change('Greta', cure, 'gm').rest('scene').health()).toEqual({ Greta: 5 });
  });

  test("a closed enemy's are not told to the table", () => {
    const table = dotsRoom({ Boss: {} });
    const before = [table.view(SPECTATOR), table.log(SPECTATOR)];
    table.change('Boss', afflict('Limp', { ferocity: 1 }));
    expect([table.view(SPECTATOR), table.log(SPECTATOR)]).toEqual(before);
  });
});

describe('a contest outside combat', () => {
  const challenged = (check) => {
    const table = dotsRoom({
      Greta: { player: 'anna', intimidation: 1, will: 2 },
      Jan: { player: 'boris', spirit: 2, will: 2 },
    });
    return table.send('anna', {
      type: 'character.contest',
      characterId: table.id('Greta'),
      opponentId: table.id('Jan'),
      check,
    });
  };

  test('D18, D19: both sides roll at once, each on their own skill, and it costs no Health', () => {
    const table = challenged({ skill: 'intimidation', will: 1 })
      .dice(7, 8, 2, 2, 7, 2)
      .answer({ skill: 'spirit' });
    expect(table.lastCard().card).toMatchObject({
      type: 'contest',
      winner: 'attacker',
      defence: { skill: 'spirit' },
    });
    expect([table.health(), table.gauge('will'), table.prompt]).toEqual([
      { Greta: 5, Jan: 5 },
      { Greta: 1, Jan: 2 },
      undefined,
    ]);
  });

  test("D19: the other side sees nothing of the challenger's Will beforehand", () => {
    expect(challenged({ skill: 'intimidation', will: 1, modifier: 2 }).view('boris')).toEqual(
      challenged({ skill: 'intimidation' }).view('boris'),
    );
  });

  test('either side can call it off, with nothing spent', () => {
    const table = challenged({ skill: 'intimidation', will: 1 });
    table.send('boris', { type: 'prompt.cancel', promptId: table.prompt.id });
    expect([table.prompt, table.gauge('will').Greta]).toEqual([undefined, 2]);
  });
});

test("D27: help takes the turn, and lends a die to the ally's next roll, up to three", () => {
  const table = dotsFight({
    A: { player: 'anna' },
    B: { player: 'anna' },
    C: { player: 'anna' },
    D: { player: 'anna' },
    E: { player: 'anna' },
    Foe: {},
  });
  const help = { type: 'help', targetId: table.id('E') };
  table.act('A', help).act('B', help).act('C', help);
  expect(table.refusal('anna', table.action('D', help))).toBe('dots.helpIsFull');
  expect(table.refusal('anna', table.action('D', { ...help, targetId: table.id('Foe') }))).toBe('notAnAlly');
  table.pass('D').dice(2, 2, 2).check('E', { skill: 'spirit' });
  expect([table.lastCard().card.roll.sources[1], table.vitals('E').help]).toEqual([
    { kind: 'help', dice: 3 },
    0,
  ]);
});

test('D23: the GM marks one attack "no reply", and a player cannot', () => {
  const table = dotsFight({ Greta: { player: 'anna' }, Guard: { ferocity: 1 } });
  expect(table.refusal('anna', table.attackCommand('Greta', 'Guard', { noReply: true }))).toBe('gmOnly');
  expect(
    table.change('Greta', { type: 'noReply', on: true }, 'gm').dice(2, 7).attack('Greta', 'Guard').health()
      .Greta,
  ).toBe(5);
  expect(table.pass('Guard').dice(2, 7).attack('Greta', 'Guard').health().Greta).toBe(4);
});

test('D29: the surprised skip round 1, and attacks on them in it have no reply', () => {
  const table = dotsRoom({ Guard: { ferocity: 1 }, Greta: { player: 'anna' } });
  table
    .inOrder({ surprisedIds: [table.id('Guard')] })
    .dice(2, 7)
    .attack('Greta', 'Guard');
  expect([table.health().Greta, table.turn()]).toEqual([5, 'Guard, round 2']);
  expect(table.pass('Guard').dice(2, 7).attack('Greta', 'Guard').health().Greta).toBe(4);
});

test('D31, D32: a new scene refills Health, but the seriously hurt stay as they are, with one heart at least', () => {
  const table = dotsRoom({ A: {}, B: {}, C: {} }).adjust('A', -3).adjust('B', -3).adjust('C', -5);
  expect(table.rest('scene', ['B', 'C']).health()).toEqual({ A: 5, B: 2, C: 1 });
});

test("D33: a night's rest returns one Will, and not during a fight", () => {
  const table = greta().adjust('Greta', -3, 'will').rest('night');
  expect(table.gauge('will')).toEqual({ Greta: 3 });
  expect(() => table.inOrder().rest('night')).toThrow('notDuringFight');
});

describe('experience', () => {
  const buy = (purchase) => ({ type: 'buy', purchase });
  const spent = (table) =>
    table
      .sheet('Greta')
      .ledger.filter(({ gain }) => gain)
      .map(({ xp }) => -xp);
  const spirit = buy({ what: 'skill', skill: 'spirit' });

  test('D34, D36: dots cost 2, 3, 3 and 4, and the fifth is not for sale', () => {
    const table = greta().award('Greta', 30);
    for (let dot = 0; dot < 4; dot++) table.change('Greta', spirit);
    expect([spent(table), table.sheet('Greta').xp]).toEqual([[2, 3, 3, 4], 18]);
    expect(table.refusal('anna', table.changeCommand('Greta', spirit))).toBe('dots.notForSale');
  });

  test('D36, house: dots five to seven cost 5, 6 and 7', () => {
    const table = greta({ spirit: 4 }, { highDots: 'bought' }).award('Greta', 30);
    for (let dot = 0; dot < 3; dot++) table.change('Greta', spirit);
    expect([spent(table), table.refusal('anna', table.changeCommand('Greta', spirit))]).toEqual([
      [5, 6, 7],
      'dots.notForSale',
    ]);
  });

  test('D34: a specialisation costs 2, then 3 to expertise and 4 to mastery', () => {
    const table = greta()
      .award('Greta', 9)
      .change('Greta', buy({ what: 'specialisation', skill: 'reason', name: 'Maps' }));
    const upgrade = buy({ what: 'upgrade', specialisationId: table.sheet('Greta').specialisations[0].id });
    table.change('Greta', upgrade).change('Greta', upgrade);
    expect([spent(table), table.sheet('Greta').specialisations[0].dice]).toEqual([[2, 3, 4], 3]);
  });

  test('D35: a bought heart or Will raises both maximum and current', () => {
    const table = greta()
      .adjust('Greta', -2)
      .award('Greta', 10)
      .change('Greta', buy({ what: 'health' }))
      .change('Greta', buy({ what: 'will' }));
    expect(table.view('anna').status[table.id('Greta')].gauges).toEqual([
      { id: 'health', value: 4, max: 6 },
      { id: 'will', value: 6, max: 6 },
    ]);
  });

  test('D35: nothing is bought in a fight, or beyond what was earned', () => {
    const table = greta().award('Greta', 4, 'The ford');
    expect(table.attempt('anna', table.changeCommand('Greta', buy({ what: 'will' })))).toMatchObject({
      code: 'dots.cannotAfford',
      details: { price: 5, xp: 4 },
    });
    expect(table.inOrder().refusal('anna', table.changeCommand('Greta', spirit))).toBe('notDuringFight');
    expect(table.sheet('Greta').ledger).toEqual([{ xp: 4, reason: 'The ford' }]);
  });

  test('an award is whole, and never leaves a debt', () => {
    expect(() => greta().award('Greta', 1.5)).toThrow('xpNotWhole');
    expect(() => greta().award('Greta', -1)).toThrow('xpOutOfRange');
  });
});
