import { named, number, tinyGame } from '@volya/rules/testing/homebrew';
import { expect, test } from 'vitest';
import { homebrewRoom } from '../testing/homebrew-rooms';

const strike = (effects, more) => named('strike', { outcomes: [named('hit', { effects })], ...more });
const sheet = (skill) => ({ values: [{ id: 'skill', value: skill }] });
const fightOf = (...actions) =>
  homebrewRoom(
    tinyGame({
      sections: [named('skills', { fields: [number('wits'), number('skill')] })],
      conditions: [named('shaken')],
      rolls: [
        named('roll', { picks: [named('trait', { kind: 'field', section: 'skills' })], dice: 'd6 + @trait' }),
      ],
      actions,
      characters: [named('hero', sheet(3))],
      enemies: [named('foe', sheet(18))],
    }),
    'hero',
    'foe',
  ).inOrder();
const hit = (room, actor, target, picks) =>
  room.act(actor, { type: 'strike', targetId: room.id(target), picks });
const marksOf = (room, name, member = 'anna') =>
  room.view(member).status[room.id(name)].marks.map(({ name, value }) => [name, value]);

test('an effect applies only if its test holds, which may roll dice and ask about conditions', () => {
  const room = fightOf(
    strike([
      {
        kind: 'lower',
        gauge: 'health',
        amount: '@harm - 3',
        when: '@harm = 2d6; @harm >= 4 and @target_shaken',
      },
      { kind: 'impose', condition: 'shaken', when: '@harm >= 4' },
    ]),
  );
  const after = (...dice) => [
    hit(room.dice(...dice), 'hero', 'foe')
      .pass('foe')
      .health().foe,
    marksOf(room, 'foe').length,
  ];
  expect([after(1, 2), after(3, 3), after(3, 2)]).toEqual([
    [10, 0],
    [10, 1],
    [8, 1],
  ]);
  expect(room.lastCard('anna').card.results[0].effects[0]).toMatchObject({
    kind: 'test',
    value: 1,
    groups: [{ faces: [3, 2] }],
  });
});

test('turns that a closed sheet gave are told to the GM alone', () => {
  const room = fightOf(strike([{ kind: 'impose', condition: 'shaken', turns: 'd4 + @skill' }]));
  hit(room.pass('hero').dice(2), 'foe', 'hero');
  expect([marksOf(room, 'hero', 'gm'), marksOf(room, 'hero')]).toEqual([
    [['shaken', 20]],
    [['shaken', undefined]],
  ]);
  expect(room.log('anna').filter(({ kind }) => kind === 'condition')).toMatchObject([{ turns: null }]);
  expect(room.lastCard('anna').card.results[0].effects).toMatchObject([{ kind: 'turns', value: null }]);
});

test('an action may be allowed only at times, and take no turn', () => {
  const rally = named('rally', {
    reach: 'self',
    free: true,
    when: '@shaken',
    outcomes: [named('done', { effects: [{ kind: 'lift', on: 'self', condition: 'shaken' }] })],
  });
  const room = fightOf(strike([], { when: '@shaken = 0' }), rally);
  const refusalOf = (type) => room.refusal('anna', room.action('hero', { type, targetId: room.id('foe') }));
  expect(refusalOf('rally')).toBe('homebrew.notAllowed');
  room.gm({ type: 'condition.add', characterIds: [room.id('hero')], name: 'shaken' });
  expect(refusalOf('strike')).toBe('homebrew.notAllowed');
  expect(room.act('hero', { type: 'rally' }).turn()).toBe('hero, round 1');
  expect(hit(room, 'hero', 'foe').turn()).toBe('foe, round 1');
});

test('an action may fix what is picked for its roll', () => {
  const room = fightOf(strike([], { roll: 'roll', usual: [{ id: 'trait', value: 'skill' }], fixed: true }));
  expect(
    room.attempt('anna', room.attackCommand('hero', 'foe', { type: 'strike', picks: { trait: 'wits' } })).ok,
  ).toBe(false);
  expect(hit(room.dice(4), 'hero', 'foe').lastCard().card.roll.first.total).toBe(7);
});

test('dice that an effect named for one target are nothing for another, whom it passed over', () => {
  const effects = [
    { kind: 'lower', gauge: 'health', when: '@target_skill > 10', amount: '@harm = d6; @harm' },
    { kind: 'lower', gauge: 'health', amount: '@harm' },
  ];
  const room = fightOf(strike(effects, { targets: 2 }));
  room.add('weakling', room.sheet('hero'));
  room.dice(3).act('hero', { type: 'strike', targetIds: [room.id('foe'), room.id('weakling')] });
  expect(room.health()).toMatchObject({ foe: 4, weakling: 10 });
});
