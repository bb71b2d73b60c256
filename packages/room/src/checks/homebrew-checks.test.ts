import { STASH } from '@volya/protocol';
import { expect, test } from 'vitest';
import { changeRules, homebrewRoom } from '../testing/homebrew-rooms';

const FIGHT = { picks: { skill: 'barter', quality: 'heart' } };
const push = (room, name) => room.changeCommand(name, { type: 'push', pushId: room.lastCard().card.pushId });

test('a push keeps the sixes, rolls the rest for its price, and comes once', () => {
  const room = homebrewRoom('sixes', 'gleb').dice(6, 2, 3, 1).check('Gleb', FIGHT);
  const command = push(room, 'Gleb');
  room.dice(6, 5, 5).send('anna', command);
  expect(room.lastCard().card).toMatchObject({
    roll: {
      first: { groups: [{ faces: [6, 2, 3, 1] }], total: 1 },
      pushed: { groups: [{ faces: [6, 5, 5] }], total: 2 },
    },
    results: [{ outcome: { name: { en: 'And then some' } } }],
  });
  expect([room.gauge('grit').Gleb, room.refusal('anna', command), room.refusal('boris', command)]).toEqual([
    2,
    'homebrew.tooLateToPush',
    'notYourCharacter',
  ]);
  expect(room.undo().dice(1, 1, 1).attempt('anna', command).ok).toBe(true);
});

test('only the latest roll can be pushed, and only by one who can pay', () => {
  const room = homebrewRoom('sixes', 'gleb').dice(1, 1, 1, 1).check('Gleb', FIGHT);
  const earlier = push(room, 'Gleb');
  room.dice(1, 1, 1, 1).check('Gleb', FIGHT).adjust('Gleb', -3, 'grit');
  expect([earlier, push(room, 'Gleb')].map((command) => room.refusal('anna', command))).toEqual([
    'homebrew.tooLateToPush',
    'homebrew.cannotPay',
  ]);
});

test('a push that is asked for beforehand is made, and paid for, only on a failure', () => {
  const room = homebrewRoom('percent', 'vera');
  const test = { picks: { skill: 'medicine' }, push: true };
  expect(room.dice(75).check('Vera', test).gauge('nerve').Vera).toBe(3);
  expect(room.dice(76, 15).check('Vera', test).gauge('nerve').Vera).toBe(2);
  expect(room.lastCard().card.results[0].outcome.name.en).toBe('Extreme');
});

test('a blind roll leaves its dice and its number nowhere that its player can read', () => {
  const room = homebrewRoom('fudge', 'ines');
  room.gm({
    type: 'rolls.request',
    characterIds: [room.id('Ines')],
    check: { picks: { skill: 'sail', opposition: 7 } },
    secrecy: 'blind',
  });
  const asked = JSON.stringify([room.view('anna').prompts, room.log('anna').at(-1)]);
  const before = room.view('anna').status;
  room.dice(1, 1, 1, 1).answer({ picks: { skill: 'fence', opposition: 0 } });
  expect([/opposition/i.test(asked), room.view('anna').status]).toEqual([false, before]);
  expect(room.log().at(-1).rolls[0].card).toMatchObject({
    roll: { first: { total: -3 } },
    results: [{ against: { value: 7 } }],
  });
});

test('the room’s conditions go on the result, against it where low wins, and into a pool that names them', () => {
  const totalUnder = (game, id, name, ...faces) => {
    const room = homebrewRoom(game, id);
    room.gm({ type: 'condition.add', characterIds: [room.id(name)], name: 'Tired', modifier: -1 });
    return room
      .dice(...faces)
      .check(name, {})
      .lastCard().card.roll.first.total;
  };
  expect([
    totalUnder('bands', 'vesna', 'Vesna', 3, 3),
    totalUnder('percent', 'vera', 'Vera', 30),
    totalUnder('highest', 'rook', 'Rook', 5),
  ]).toEqual([7, 31, 5]);
});

test('where low wins, a roll that is made beats a lower one that is not', () => {
  const room = homebrewRoom('percent', 'orlov', 'vera');
  room.send('anna', {
    type: 'character.contest',
    characterId: room.id('Orlov'),
    opponentId: room.id('Vera'),
    check: { picks: { skill: 'shoot' } },
  });
  expect(room.dice(60, 30).answer().lastCard().card.winner).toBe(room.id('Orlov'));
});

test('a choice that the game or the character lacks is refused', () => {
  const room = homebrewRoom('dots', 'jan');
  const refusals = [
    { roll: 'none' },
    { picks: { skill: 'hearts' } },
    { picks: { skill: 'reason', special: 'knives' } },
    { picks: { spent: 2 } },
    { picks: { modifier: 21 } },
    { picks: { luck: 1 } },
  ];
  expect(refusals.map((check) => room.refusal('anna', room.checkCommand('Jan', check)))).toEqual([
    'homebrew.noSuchRoll',
    ...Array(5).fill('homebrew.noSuchChoice'),
  ]);
});

test('a defence is a roll, so an earlier one can no longer be pushed', () => {
  const room = homebrewRoom('percent', 'vera', 'orlov')
    .dice(90)
    .check('Vera', { picks: { skill: 'medicine' } });
  const earlier = push(room, 'Vera');
  room.inOrder().pass('Vera').dice(99, 99).attack('Orlov', 'Vera').answer();
  expect(room.refusal('anna', earlier)).toBe('homebrew.tooLateToPush');
});

test('a thing that a secret roll uses up stays on the sheet that the table sees, until the roll is revealed', () => {
  const room = homebrewRoom('sixes', 'gleb');
  changeRules(room, ({ rolls }) =>
    rolls[0].picks.push({ id: 'tool', name: 'Tool', kind: 'item', list: 'gear', usesUp: true }),
  );
  const itemsFor = (member) => room.view(member).sheets[room.id('Gleb')].items;
  const before = itemsFor('boris');
  room.gm({ type: 'rolls.request', characterIds: [room.id('Gleb')], check: FIGHT, secrecy: 'private' });
  room.dice(1, 1, 1, 1).answer();
  expect([itemsFor('boris'), itemsFor('anna').length]).toEqual([before, before.length - 1]);
  room.award('Gleb', 1);
  expect(itemsFor('boris')).toEqual(before);
  const [used, other] = before.map(({ item }) => item.id);
  room.send('anna', {
    type: 'thing.move',
    fromId: room.id('Gleb'),
    toId: STASH,
    thingId: other,
    count: before[1].count,
  });
  expect(itemsFor('boris').map(({ item }) => item.id)).toEqual([used]);
  room.gm({ type: 'log.reveal', entryId: room.log('gm').findLast(({ kind }) => kind === 'request').id });
  expect(itemsFor('boris')).toEqual(itemsFor('anna'));
});
