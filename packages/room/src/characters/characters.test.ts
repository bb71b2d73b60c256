import { dotsGame } from '@volya/rules/dots/game';
import { seeded } from '@volya/rules/testing/dice';
import { games } from '@volya/rules/testing/games';
import { describe, expect, test } from 'vitest';
import { dotsFight, dotsRoom, psiFight } from '../testing/fights';
import { SPECTATOR, TestRoom } from '../testing/test-room';

const names = (table) => [...table.state.characters.values()].map(({ name }) => name);

test('three enemies at once are numbered in both languages, and later ones carry on', () => {
  const table = new TestRoom(dotsGame).gm({ type: 'enemies.add', templateId: 'mook', count: 3 });
  table
    .gm({ type: 'enemies.add', templateId: 'mook' })
    .gm({ type: 'enemies.add', templateId: 'boss', name: 'Кощей' });
  expect(names(table)).toEqual([
    ...[1, 2, 3, 4].map((number) => ({ en: `Mook ${number}`, ru: `Головорез ${number}` })),
    'Кощей',
  ]);
});

test('a second player of one name, or of one ready character, gets a number', () => {
  const table = new TestRoom(dotsGame).join('anna').join('Anna');
  for (const member of ['anna', 'Anna']) table.send(member, { type: 'character.pick', templateId: 'jan' });
  expect(table.state.members.get('Anna').name).toBe('Anna 2');
  expect(names(table).map(({ en }) => en)).toEqual(['Jan', 'Jan 2']);
});

test.each(games)(
  '$id has four ready characters, and a sample fight that is running with open enemies',
  (game) => {
    expect(game.readyCharacters).toHaveLength(4);
    for (const { sheet } of [...game.readyCharacters, ...game.enemyTemplates])
      expect(game.schemas.sheet.parse(sheet)).toEqual(sheet);
    const view = new TestRoom(game, { sample: true, rollDie: seeded(1).rollDie }).view(SPECTATOR);
    expect(view.fight.main.currentId).not.toBeNull();
    expect(Object.keys(view.sheets)).toHaveLength(6);
  },
);

test("a player can claim a sample's hero once, and never an enemy", () => {
  const table = new TestRoom(dotsGame, { sample: true, rollDie: seeded(1).rollDie })
    .join('anna')
    .join('boris');
  const claim = (name) => ({ type: 'character.claim', characterId: table.id(name) });
  expect(table.send('anna', claim('Greta')).controller('Greta')).toBe('anna');
  expect([table.refusal('boris', claim('Greta')), table.refusal('boris', claim('Leader'))]).toEqual([
    'alreadyClaimed',
    'alreadyClaimed',
  ]);
});

test('D21: the GM adjusts Health and Will within their bounds, and the log says who did', () => {
  const table = dotsRoom({ Greta: { player: 'anna', will: 5 } }).adjust('Greta', -9, 'will');
  expect(table.log(SPECTATOR).at(-1)).toMatchObject({
    kind: 'adjusted',
    by: { name: 'gm' },
    changes: [{ gauge: 'will', amount: { from: 5, to: 0 } }],
  });
  expect(
    table.refusal('gm', { type: 'character.adjust', characterId: table.id('Greta'), gauge: 'health', by: 1 }),
  ).toBe('noChange');
  expect(
    table.refusal('gm', {
      type: 'character.adjust',
      characterId: table.id('Greta'),
      gauge: 'lastAttack',
      by: 1,
    }),
  ).toBe('malformed');
});

describe.each(['anna', SPECTATOR])('a closed enemy, to %s', (member) => {
  test('has no sheet, exact Health or initiative in the view until it is opened', () => {
    const table = dotsRoom({ Greta: { player: 'anna' }, Boss: { ferocity: 5 } })
      .dice(1, 1)
      .gm({ type: 'fight.start' })
      .adjust('Boss', -1);
    const id = table.id('Boss');
    const { sheets, habits, status, fight } = table.view(member);
    expect([sheets[id], habits[id], fight.main.order[0].initiative]).toEqual([undefined, undefined, null]);
    expect(status[id]).toEqual({ condition: 'wounded', marks: [], gauges: null, vitals: null });
    expect(table.log(member).find(({ kind }) => kind === 'initiative').rolls[0]).toMatchObject({
      die: 1,
      trait: null,
    });
    expect(
      table.gm({ type: 'character.open', characterId: id, open: true }).view(member).status[id].gauges[0]
        .value,
    ).toBe(4);
  });

  test('shows its dice on a Dots card, but not where they came from, its Will or its Health', () => {
    const table = dotsFight({ Greta: { player: 'anna', ferocity: 1 }, Boss: { will: 2 } });
    const { card, changes } = table
      .attack('Greta', 'Boss')
      .dice(7, 2, 3, 4)
      .answer({ will: 1 })
      .lastCard(member);
    expect(card).toMatchObject({
      attack: { sources: [{ dice: 1 }] },
      defence: { sources: null, waves: [[2, 3, 4]] },
      winner: 'attacker',
    });
    expect(changes).toEqual([
      { characterId: table.id('Boss'), gauge: 'health', amount: null, condition: 'wounded' },
    ]);
  });

  test('leaves no entry when the GM adjusts its Will', () => {
    const table = dotsRoom({ Greta: { player: 'anna' }, Boss: { will: 2 } });
    const before = table.log(member);
    expect(table.adjust('Boss', -1, 'will').log(member)).toEqual(before);
  });

  test('reads the same on Psi cards whatever its statistics', () => {
    const played = (stats) =>
      psiFight({ Vera: { player: 'anna', gear: ['pulseRifle'] }, Foe: stats })
        .dice(6, 1, 3)
        .attack('Vera', 'Foe')
        .dice(1, 6)
        .attack('Foe', 'Vera')
        .pass('Vera')
        .dice(6)
        .check('Foe', { attribute: 'strength', against: stats.strength });
    const [weak, strong] = [
      played({ reaction: 7, strength: 7 }),
      played({ reaction: 9, toughness: 10, flexibility: 9, strength: 12, gear: ['vest'] }),
    ];
    expect(weak.log(member)).toEqual(strong.log(member));
    expect(weak.view(member)).toEqual(strong.view(member));
    expect(weak.log('gm')).not.toEqual(strong.log('gm'));
  });
});

test('the table is not told of a secret edit of someone who has an emblem', () => {
  const table = new TestRoom(dotsGame).join('anna').gm({ type: 'enemies.add', templateId: 'mook' });
  const [[characterId, { emblem }]] = table.state.characters;
  const before = table.log('anna');
  for (const edit of [{ sheet: { health: 7 } }, { description: ':::gm\nA spy\n:::' }])
    table.gm({ type: 'character.edit', characterId, ...edit });
  expect([emblem !== undefined, table.log('anna')]).toEqual([true, before]);
});

test('a saved enemy can come in under another name', () => {
  const table = dotsRoom({ Guard: {} });
  const [entryId] = table
    .gm({ type: 'bestiary.save', name: 'Guard', characterIds: [table.id('Guard')] })
    .state.bestiary.keys();
  expect(names(table.gm({ type: 'bestiary.drop', entryId, name: 'Boris' }))).toEqual(['Guard', 'Boris']);
});

test('one saved enemy is a pattern and keeps no place, while an encounter does', () => {
  const table = dotsRoom({ Guard: {}, Hound: {} }).gm({
    type: 'map.blank',
    title: 'Yard',
    columns: 9,
    rows: 9,
  });
  const [[sceneId], ids] = [table.state.maps.keys(), [...table.state.characters.keys()]];
  table.gm({
    type: 'token.move',
    sceneId,
    moves: ids.map((characterId, at) => ({ characterId, x: 35, y: 35 + 70 * at })),
  });
  const placedBy = (characterIds) => {
    const [before, saved] = [
      table.state.tokens.size,
      table.gm({ type: 'bestiary.save', name: 'Saved', characterIds, sceneId }).state.bestiary,
    ];
    return (
      table.gm({ type: 'bestiary.drop', entryId: [...saved.keys()].at(-1), sceneId }).state.tokens.size -
      before
    );
  };
  expect([placedBy(ids.slice(0, 1)), placedBy(ids)]).toEqual([0, 2]);
});

test('a round in which nobody has acted is not counted', () => {
  const roundsAfter = (...names) => {
    const table = dotsFight({ Greta: { player: 'anna' }, Guard: {} });
    for (const name of names) table.pass(name);
    return table.gm({ type: 'fight.end' }).log().at(-1).rounds;
  };
  expect([roundsAfter(), roundsAfter('Greta', 'Guard'), roundsAfter('Greta', 'Guard', 'Greta')]).toEqual([
    1, 1, 2,
  ]);
});
