import { expect, test } from 'vitest';
import { dotsRoom } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const room = () =>
  dotsRoom({ Greta: { player: 'anna' }, 'Old Jan': { player: 'boris' }, Vera: { player: 'clara' } });
const readers = (table) => {
  const { id } = table.log().at(-1);
  return ['gm', 'anna', 'boris', 'clara', SPECTATOR].filter((member) =>
    table.log(member).some((entry) => entry.id === id),
  );
};

test.each([
  ['/w boris meet me', ['gm', 'anna', 'boris']],
  ['/w old jan, meet me', ['gm', 'anna', 'boris']],
  ['/w gm meet me', ['gm', 'anna']],
  ['/me meet me', ['gm', 'anna', 'boris', 'clara', SPECTATOR]],
])('"%s" reaches %j', (text, members) => {
  const table = room().say('anna', text);
  expect(readers(table)).toEqual(members);
  expect(table.log().at(-1).text).toBe('meet me');
});

test.each([
  ['/д20', [7], 7],
  ['/3д6', [1, 2, 3], 6],
  ['/r 2d8+3 рубящий', [1, 2], 6],
])('%s rolls', (text, faces, total) => {
  expect(
    room()
      .dice(...faces)
      .say('anna', text)
      .log(SPECTATOR)
      .at(-1).result.total,
  ).toBe(total);
});

test('a roller sees their /gmroll, but not their /blind, until the GM reveals it', () => {
  const table = room().dice(17).say('anna', '/gmroll d20');
  expect([readers(table), table.log('anna').at(-1).result.total]).toEqual([['gm', 'anna'], 17]);
  table.dice(13).say('anna', '/blind d20');
  expect(table.log('anna').at(-1).result).toBeNull();
  const reveal = { type: 'log.reveal', entryId: table.log().at(-1).id };
  expect(table.refusal('anna', reveal)).toBe('gmOnly');
  expect(table.gm(reveal).log(SPECTATOR).at(-1)).toMatchObject({
    by: { name: 'anna' },
    result: { total: 13 },
  });
  expect(table.refusal('gm', reveal)).toBe('notASecretRoll');
});

test('a bad expression is refused at its place in what was typed', () => {
  expect(room().attempt('anna', { type: 'chat.send', text: '/r 2d6+*3' })).toMatchObject({
    code: 'dice.expectedValue',
    details: { position: 7, place: '/r 2d6+▸*3' },
  });
});

test('nobody speaks as another’s character, and a mistyped whisper is never said aloud', () => {
  const table = room();
  expect(table.attempt('boris', { type: 'chat.send', text: 'Hi', characterId: table.id('Greta') }).ok).toBe(
    false,
  );
  expect(table.refusal('anna', { type: 'chat.send', text: '/w borris hi' })).toBe('noSuchAddressee');
  expect(table.refusal('anna', { type: 'chat.send', text: '/wisper boris hi' })).toBe('noSuchChatCommand');
});

test('a player who takes the GM’s name gets none of the whispers to the GM', () => {
  const table = dotsRoom({ Greta: { player: 'anna' }, Jan: { player: 'boris' } });
  table.send('boris', { type: 'member.rename', memberId: 'boris', name: 'Мастер я' });
  table.say('anna', '/w мастер я шпион').say('anna', '/w «Мастер я» привет');
  expect(table.log('boris').flatMap(({ text }) => text ?? [])).toEqual(['привет']);
});
