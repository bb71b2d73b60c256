import { STASH } from '@volya/protocol';
import { dotsGame } from '@volya/rules/dots/game';
import { starterFile } from '@volya/rules/testing/homebrew';
import { expect, test } from 'vitest';
import { changeRules, homebrewRoom } from '../testing/homebrew-rooms';
import { SPECTATOR, TestRoom } from '../testing/test-room';

test('a player’s sheet is held to the limits, in the author’s words, and to the catalogue', () => {
  const room = homebrewRoom('bands');
  const { sheet } = room.state.game.readyCharacters[0];
  const attempt = (part) =>
    room.attempt('anna', {
      type: 'character.create',
      character: { name: 'Own', sheet: { ...sheet, ...part } },
    });
  const [fangs, sabre] = ['fangs', 'sabre'].map((id) =>
    room.state.game.catalogue.find((item) => item.id === id),
  );
  expect(attempt({ values: { ...sheet.values, wits: 1 } })).toMatchObject({
    code: 'homebrew.limit',
    details: { message: { en: 'The traits add up to 3' }, used: 4, budget: 3 },
  });
  for (const item of [fangs, { ...sabre, values: { harm: 5 } }])
    expect(attempt({ items: [{ item, count: 1 }] }).code).toBe('homebrew.unlisted');
  expect(attempt({}).ok).toBe(true);
});

test('XP buys a step at its price, outside a fight, and a higher maximum is gained at once', () => {
  const room = homebrewRoom('d20', 'osip').award('Osip', 25).adjust('Osip', -3);
  room.change('Osip', { type: 'buy', fieldId: 'level' }).change('Osip', { type: 'take', itemId: 'hail' });
  expect([room.sheet('Osip').xp, room.health().Osip, room.gauge('mana').Osip]).toEqual([
    25 - 10 - 12,
    16 - 3,
    4,
  ]);
  const refusals = [
    { type: 'buy', fieldId: 'level' },
    { type: 'buy', fieldId: 'caster' },
    { type: 'take', itemId: 'mail' },
    { type: 'take', itemId: 'club' },
    { type: 'set', fieldId: 'mind', value: 6 },
  ];
  expect(refusals.map((change) => room.refusal('anna', room.changeCommand('Osip', change)))).toEqual([
    'homebrew.needsXp',
    'homebrew.notForSale',
    'gmOnly',
    'noSuchEntryInCatalogue',
    'gmOnly',
  ]);
  expect(room.award('Osip', 99).inOrder().refusal('anna', room.changeCommand('Osip', refusals[0]))).toBe(
    'notDuringFight',
  );
});

test('an item that a player writes starts at the least of whatever has a price', () => {
  const room = homebrewRoom('dots', 'greta').award('Greta', 2);
  room.change('Greta', {
    type: 'write',
    item: { name: 'Riddles', list: 'specialisations', values: { skill: 'reason', dice: 3 } },
  });
  expect(room.sheet('Greta')).toMatchObject({
    xp: 0,
    items: [{}, { item: { name: 'Riddles', values: { skill: 'reason', dice: 1 } } }],
  });
});

test('gear changes hands as any thing does, and counts for whoever has it', () => {
  const room = homebrewRoom('d20', 'borys', 'osip');
  room.send('anna', {
    type: 'thing.move',
    fromId: room.id('Borys'),
    toId: room.id('Osip'),
    thingId: 'mail',
    count: 1,
  });
  const armourOf = (name) =>
    room
      .say('anna', '/r @armour_class', { characterId: room.id(name) })
      .log()
      .at(-1).result.total;
  expect(['Borys', 'Osip'].map(armourOf)).toEqual([10, 16]);
});

test('a rest restores what it says, and empties a gauge that fills', () => {
  const room = homebrewRoom('highest', 'rook').adjust('Rook', 5, 'strain').adjust('Rook', -2).rest('indulge');
  expect([room.health().Rook, room.gauge('strain').Rook]).toEqual([2, 2]);
});

test('a change of rules migrates every sheet in one commit, and is undone whole', () => {
  const room = homebrewRoom('bands', 'vesna', 'chief').adjust('Vesna', -2);
  room.gm({ type: 'thing.save', holderId: STASH, listingId: 'coat' });
  const [before, commits] = [room.view('gm'), room.commits.length];
  changeRules(room, (file) => {
    file.gauges[0].max = '@grit + @might';
    Object.assign(file.sections[0].fields[1], { max: 0 });
    file.sections[1].fields[1] = { id: 'scars', name: 'Scars', kind: 'number', start: 1 };
    file.lists[0].items[1].values[0].value = 4;
    file.lists.pop();
    file.limits.pop();
    for (const outcome of file.actions[0].outcomes.slice(0, 2)) outcome.effects[0].amount = '@weapon_harm';
    for (const each of [...file.characters, ...file.enemies]) Object.assign(each, { values: [], items: [] });
  });
  const { holdings } = room.view('gm');
  expect([room.commits.length - commits, room.health()]).toEqual([1, { Vesna: 6, 'Robber chief': 10 }]);
  expect(room.sheet('Vesna')).toMatchObject({
    values: { might: 2, grace: 0, scars: 1 },
    items: [{ item: { id: 'sabre', values: { harm: 4 } } }],
  });
  for (const id of [room.id('Vesna'), STASH])
    expect(holdings[id].things).toEqual([
      { id: expect.any(String), name: { en: 'Padded coat', ru: 'Стёганка' }, count: 1, note: '' },
    ]);

  expect({ ...room.undo().view('gm'), undone: {} }).toEqual(before);
  expect(room.redo().health().Vesna).toBe(6);
});

test('gauges keep their levels when another becomes the first', () => {
  const room = homebrewRoom('dots', 'greta').adjust('Greta', -1).adjust('Greta', -3, 'will');
  changeRules(room, (file) => file.gauges.reverse());
  expect([room.health().Greta, room.gauge('health-').Greta]).toEqual([2, 4]);
});

test('the rules change only between fights, by a GM, from the version that they saw, and to a game with no mistakes', () => {
  const room = homebrewRoom('bands', 'vesna', 'wolf');
  const command = { type: 'game.change', definition: { ...starterFile('bands'), name: 'Ours' } };
  expect(room.refusal('anna', command)).toBe('gmOnly');
  expect(room.refusal('gm', { ...command, was: 'older' })).toBe('editedMeanwhile');
  expect(changeRules(room, () => {}).code).toBe('noChange');
  expect(changeRules(room, (file) => file.gauges.pop())).toMatchObject({
    code: 'editor.noSuchPart',
    details: { path: 'rolls.0.picks.2.gauge' },
  });
  expect(
    room.gm({ type: 'rolls.request', characterIds: [room.id('Vesna')], check: {} }).refusal('gm', command),
  ).toBe('stillRolling');
  expect(room.inOrder().refusal('gm', command)).toBe('notDuringFight');
  expect(new TestRoom(dotsGame).refusal('gm', command)).toBe('rulesAreFixed');
});

test('players are sent no enemy and no secret item, and hear nothing when those change', () => {
  const room = homebrewRoom('bands', 'vesna');
  const seen = () => ['anna', SPECTATOR].map((member) => [room.view(member), room.log(member)]);
  const before = seen();
  expect(JSON.stringify(before)).not.toMatch(/wolf|fangs|robber/i);
  const { ok } = changeRules(room, (file) => {
    file.enemies[1].name = 'Dire wolf';
    file.lists[0].items[3].values[0].value = 5;
  });
  expect([ok, seen()]).toEqual([true, before]);
  room.undo();
  expect(seen()).toEqual(before);
});

test('saved rolls follow a renaming, and the log says what new rules did to the party', () => {
  const room = homebrewRoom('sixes', 'gleb');
  const characterId = room.id('Gleb');
  room.send('anna', { type: 'roll.save', name: 'Lift', formula: '@x = d6; @x + @тело + @head', characterId });
  const health = room.health().Gleb;
  changeRules(room, ({ sections, gauges }) => {
    sections[0].fields[0].name = 'Brawn';
    gauges[0].max += ' + 2';
  });
  expect(room.view('anna').characterRolls[characterId].rolls[0].formula).toMatch(/@x \+ @brawn \+ @head$/);
  expect(room.log('anna').at(-1).changes).toMatchObject([
    { characterId, amount: { from: health, to: health + 2 } },
  ]);
});
