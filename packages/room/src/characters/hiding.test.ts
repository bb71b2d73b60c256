import { expect, test } from 'vitest';
import { dotsFight, dotsRoom, dotsSheet } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const lurk = (table, name, more = {}) =>
  table.gm({
    type: 'character.create',
    character: { name, sheet: dotsSheet({ ferocity: 1 }) },
    side: 'enemy',
    hidden: true,
    ...more,
  });
const allOf = (table, member) => JSON.stringify([table.view(member), table.log(member)]);
const names = (table, member) => Object.values(table.view(member).characters).map(({ name }) => name);

test('T11: on a hidden enemy’s turn the others learn only that the GM is acting', () => {
  const table = lurk(dotsRoom({ Greta: { player: 'anna' } }), 'Ghoul').inOrder();
  table.pass('Greta');
  expect(table.turn()).toBe('Ghoul, round 1');
  const { details, code } = table.attempt('anna', {
    type: 'turn.pass',
    characterId: table.id('Greta'),
    turn: table.view('anna').fight.main.turn,
  });
  expect({ code, details }).toEqual({ code: 'gmIsActing', details: {} });
  for (const member of ['anna', SPECTATOR]) {
    expect(allOf(table, member)).not.toContain('Ghoul');
    expect(allOf(table, member)).not.toContain(`"${table.id('Ghoul')}"`);
  }
});

test('T11: a first round that waits only for someone hidden reads as the GM acting', () => {
  const table = lurk(dotsRoom({ Greta: { player: 'anna' } }), 'Ghoul').gm({
    type: 'fight.start',
    mode: 'firstMove',
  });
  expect(table.view('anna').fight.main.gmActing).toBe(false);
  expect(table.pass('Greta').view('anna').fight.main).toMatchObject({ gmActing: true, unplaced: [] });
});

test('T11: an attack reveals the attacker', () => {
  const table = lurk(dotsRoom({ Greta: { player: 'anna', ferocity: 1 } }), 'Ghoul').inOrder();
  table.pass('Greta').dice(8, 2).attack('Ghoul', 'Greta');
  expect(names(table, SPECTATOR)).toEqual(['Greta', 'Ghoul']);
  expect(table.health().Greta).toBe(4);
});

test('T11: enemies get their numbers as they are revealed', () => {
  const table = lurk(dotsRoom({}), 'Ghoul', { count: 3 });
  const [first, , third] = table.state.characters.keys();
  table.gm({ type: 'character.hide', characterIds: [third], hidden: false });
  expect(names(table, SPECTATOR)).toEqual(['Ghoul']);
  table.gm({ type: 'character.hide', characterIds: [first], hidden: false });
  expect(table.name(first)).toBe('Ghoul 2');
});

test('the GM tells hidden enemies apart by letters of their name’s own alphabet', () => {
  const table = lurk(lurk(dotsRoom({}), 'Ghoul', { count: 2 }), 'Упырь', { count: 3 });
  expect([...table.state.characters.keys()].map((id) => table.name(id))).toEqual([
    'Ghoul A',
    'Ghoul B',
    'Упырь А',
    'Упырь Б',
    'Упырь В',
  ]);
});

test('a hidden target is refused just as a missing one is', () => {
  const table = lurk(dotsFight({ Greta: { player: 'anna' }, Guard: {} }), 'Ghoul');
  const at = (targetId) => table.attempt('anna', table.action('Greta', { type: 'attack', targetId }));
  expect(at('nobody').ok).toBe(false);
  expect(at(table.id('Ghoul'))).toEqual(at('nobody'));
});

test('a saved group comes back whole in one step, with its notes and without its wounds', () => {
  const table = lurk(dotsRoom({}), 'Rat', { count: 2, hidden: false, grouped: true }).adjust('Rat 1', -2);
  const characterIds = [...table.state.characters.keys()];
  table.gm({ type: 'character.notes', characterId: characterIds[1], text: 'Rabid', secret: true });
  table
    .gm({ type: 'bestiary.save', name: 'Nest', characterIds })
    .gm({ type: 'character.remove', characterIds });
  table.gm({ type: 'bestiary.drop', entryId: Object.keys(table.view('gm').bestiary)[0] });
  expect(Object.values(table.health())).toEqual([5, 5]);
  expect([...table.state.characters.keys()].flatMap((id) => table.state.gmNotes.get(id)?.text ?? [])).toEqual(
    ['Rabid'],
  );
  expect(allOf(table, SPECTATOR)).not.toMatch(/Nest|Rabid/);
  expect(table.undo().health()).toEqual({});
});

test('a group attacks in one click, and the defender chooses Will for each attack in one answer', () => {
  const table = dotsRoom({ Greta: { player: 'anna', ferocity: 1, will: 2 } });
  lurk(table, 'Rat', { count: 2, hidden: false, grouped: true }).inOrder().pass('Greta');
  table.gm({ ...table.attackCommand('Rat 1', 'Greta'), group: true });
  expect(table.state.prompts.size).toBe(1);
  table.rollDie = () => 2;
  table.send('anna', {
    type: 'prompt.answer',
    promptId: table.prompt.id,
    answers: [{ will: 1 }, { will: 0 }],
  });
  expect(table.log().filter(({ kind }) => kind === 'card')).toHaveLength(2);
  expect(table.gauge('will').Greta).toBe(1);
  expect(table.turn()).toBe('Greta, round 2');
});

test('T11: neither a move past a hidden enemy nor a newcomer’s place tells that it is there', () => {
  const table = dotsRoom({ Greta: { player: 'anna' }, Jan: { player: 'boris' }, Lurker: {} });
  table.gm({ type: 'character.hide', characterIds: [table.id('Lurker')], hidden: true });
  table.gm({ type: 'fight.start', mode: 'firstMove', firstId: table.id('Greta') });
  table.gm({ type: 'fight.move', characterId: table.id('Jan'), beforeId: null });
  table.gm({ type: 'enemies.add', templateId: 'leader' });
  expect(table.view('anna').fight.main.unplaced).toEqual([]);

  const before = table.log('anna');
  table
    .gm({ type: 'fight.closeOrder' })
    .gm({ type: 'fight.move', characterId: table.id('Leader'), beforeId: null });
  expect([table.order(), table.log('anna')]).toEqual([['Greta', 'Jan', 'Lurker', 'Leader'], before]);
});
