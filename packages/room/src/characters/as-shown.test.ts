import { psiGame } from '@volya/rules/psi/game';
import { FIST, STARTER_GEAR } from '@volya/rules/psi/starter-gear';
import { describe, expect, test } from 'vitest';
import { dotsRoom, dotsSheet, psiFight, psiRoom, psiSheet } from '../testing/fights';

const { pistol } = STARTER_GEAR;
const TOY = { ...pistol, damage: { min: 1, max: 2 } };
const gunOf = (sheet) => sheet.inventory[0].gear;
const create = (character, more) => ({ type: 'character.create', character, propose: true, ...more });
const proposals = (table, member = 'gm') => Object.values(table.view(member).proposals);
const accept = (table, { id, memberId }) =>
  table.gm({ type: 'proposal.answer', memberId, proposalId: id, accept: true });

describe('gear', () => {
  test('it arrives as the GM approved it, and a template’s as the catalogue has it', () => {
    const table = psiRoom({}).join('anna').gm({ type: 'catalogue.save', entry: TOY });
    table.send('anna', create({ name: 'Vera', sheet: psiSheet({ gear: ['pistol'] }) }));
    expect(gunOf(accept(table, proposals(table)[0]).sheet('Vera'))).toEqual(pistol);
    const armed = psiGame.enemyTemplates.find(({ sheet }) =>
      sheet.inventory.some(({ gear }) => gear.id === 'pistol'),
    );
    table.gm({ type: 'enemies.add', templateId: armed.id, name: 'Foe' });
    expect(table.sheet('Foe').inventory.map(({ gear }) => gear)).toContainEqual(TOY);
  });

  test('P28: after creation it comes from the GM, unless the house says otherwise', () => {
    const table = psiFight({ Vera: { player: 'anna' } });
    const take = table.changeCommand('Vera', { type: 'take', gearId: 'pistol', count: 1 });
    expect(table.refusal('anna', take)).toBe('psi.gearFromGm');
    table.gm(take).gm({ type: 'house.set', key: 'gear', value: 'free' }).send('anna', take);
    expect(table.sheet('Vera').inventory[0].count).toBe(2);
  });

  test('a medkit is not spent on someone who is unhurt', () => {
    const table = psiRoom({ Vera: { player: 'anna', gear: ['medkit'] } });
    const use = table.action('Vera', { type: 'item', gearId: 'medkit', targetIds: [table.id('Vera')] });
    expect(table.refusal('anna', use)).toBe('psi.nothingToRestore');
    expect(table.adjust('Vera', -1).dice(3).send('anna', use).health().Vera).toBe(16);
  });
});

describe('the bestiary', () => {
  function withGuard(...edits) {
    const table = psiRoom({ Guard: { gear: ['pistol'] } });
    for (const entry of edits) table.gm({ type: 'catalogue.save', entry });
    const characterIds = [table.id('Guard')];
    table.gm({ type: 'character.notes', characterId: characterIds[0], text: 'Limps' });
    table
      .gm({ type: 'bestiary.save', name: 'Watch', characterIds })
      .gm({ type: 'character.remove', characterIds });
    return { table, entry: () => Object.values(table.view('gm').bestiary)[0] };
  }

  test('it forgets a catalogue edit that has been taken back', () => {
    const { table, entry } = withGuard(TOY, { ...FIST, damage: TOY.damage });
    for (const entryId of ['pistol', FIST.id]) table.gm({ type: 'catalogue.remove', entryId });
    table.gm({ type: 'bestiary.drop', entryId: entry().id });
    expect(table.sheet('Guard')).toEqual(psiSheet({ gear: ['pistol'] }));
  });

  test('an entry is renamed and edited, and keeps its enemy’s notes', () => {
    const { table, entry } = withGuard();
    const [{ character }] = entry().members;
    const edit = (members) => ({ type: 'bestiary.edit', entryId: entry().id, name: 'Night watch', members });
    expect(table.refusal('gm', edit([{ character: { ...character, sheet: {} }, count: 1 }]))).toBe(
      'malformed',
    );
    table
      .gm(edit([{ character: { ...character, name: 'Sentry' }, count: 2 }]))
      .gm({ type: 'bestiary.drop', entryId: entry().id });
    expect([entry().name, table.view('gm').notes[table.id('Sentry 2')]]).toEqual([
      'Night watch',
      { text: 'Limps' },
    ]);
  });
});

describe('sheets that wait for the GM', () => {
  const giant = (name, ferocity = 7) => ({ name, sheet: dotsSheet({ ferocity }) });
  const legal = (table) => table.state.game.readyCharacters[0].sheet;

  test('a second one waits beside the first, and each is answered by itself', () => {
    const table = dotsRoom({})
      .join('anna')
      .send('anna', create(giant('Ogre')))
      .send('anna', create(giant('Troll')));
    expect(table.view('gm').proposals.anna.character.name).toBe('Ogre');
    accept(table, proposals(table)[1]);
    expect([
      Object.keys(table.health()),
      proposals(table, 'anna').map(({ character }) => character.name),
    ]).toEqual([['Troll'], ['Ogre']]);
    expect(proposals(table.gm({ type: 'member.remove', memberId: 'anna' }))).toEqual([]);
  });

  test('mending one closes the request, whichever of the two acts first, so there is no twin', () => {
    const table = dotsRoom({})
      .join('anna')
      .send('anna', create(giant('Ogre')));
    const [first] = proposals(table);
    table.send('anna', create({ name: 'Olaf', sheet: legal(table) }, { replaces: first.id }));
    expect(() => accept(table, first)).toThrow('noSuchPrompt');

    const [second] = proposals(table.send('anna', create(giant('Troll'))));
    expect(accept(table, second).refusal('anna', create(giant('Troll', 6), { replaces: second.id }))).toBe(
      'proposalGone',
    );
    expect(Object.keys(table.health())).toEqual(['Olaf', 'Troll']);
  });
});

describe('a character from a file', () => {
  test('keeps the weapon in hand, timed effects, death and the GM’s notes', () => {
    const from = psiRoom({ Vera: { player: 'anna', gear: ['pistol', 'knife'], powers: ['barrier'] } });
    from
      .change('Vera', { type: 'wield', gearId: 'knife' })
      .act('Vera', { type: 'psi', powerId: 'barrier', targetIds: [from.id('Vera')] });
    from.adjust('Vera', -99).change('Vera', { type: 'fate', dies: true }, 'gm');
    const [sheet, vitals] = [from.sheet('Vera'), from.vitals('Vera')];
    const file = {
      name: 'Vera',
      sheet,
      vitals,
      gauges: { health: 0, energy: vitals.energy },
      gmNotes: 'A spy',
    };
    const to = psiRoom({}).join('anna').gm(create(file));
    expect(to.vitals('Vera')).toEqual(vitals);
    expect(vitals).toMatchObject({ wielded: 'knife', effects: [{ id: 'barrier' }], down: { fate: 'dead' } });
    expect(to.view('gm').gmNotes[to.id('Vera')].text).toBe('A spy');
    expect(to.refusal('anna', create(file))).toBe('gmOnly');

    const ready = { name: 'Lina', sheet: psiGame.readyCharacters[0].sheet, vitals };
    expect(to.refusal('anna', create(ready, { propose: false }))).toBe('psi.underEffects');
  });
});

test('P7: at a new level only the GM may invent a skill that gives more than its rank, or has another’s name', () => {
  const table = psiRoom({ Vera: { player: 'anna' } }).award('Vera', 15);
  const learn = (part) =>
    table.changeCommand('Vera', {
      type: 'advance',
      advance: { newSkill: { id: 'mine', name: 'Luck', ...part } },
    });
  const tenfold = learn({ bonuses: [10, 10, 10, 10, 10] });
  expect([table.refusal('anna', tenfold), table.refusal('anna', learn({ name: 'Dodge' }))]).toEqual([
    'psi.bonusAboveRank',
    'psi.skillNameTaken',
  ]);
  expect(table.gm(tenfold).sheet('Vera').skills).toHaveLength(1);
});

test('D35: a bought heart stands nobody up, and a specialisation is bought once', () => {
  const table = dotsRoom({ Greta: { player: 'anna' } })
    .award('Greta', 20)
    .adjust('Greta', -5);
  const buy = (purchase) => table.changeCommand('Greta', { type: 'buy', purchase });
  expect(table.send('anna', buy({ what: 'health' })).health().Greta).toBe(0);
  const swords = buy({ what: 'specialisation', skill: 'ferocity', name: 'Swords' });
  expect(table.send('anna', swords).refusal('anna', swords)).toBe('dots.specialisationKnown');
});

test.each([
  [1, 2],
  [5, 2],
  [1, 9, 3, 2],
])('a house rule that is moved and put back leaves energy as it was: %i, %i', (...values) => {
  const table = psiRoom({ Vera: { player: 'anna' } }).adjust('Vera', -6, 'energy');
  for (const value of values) table.gm({ type: 'house.set', key: 'energyPerWisdom', value });
  expect(table.gauge('energy').Vera).toBe(10);
});

test('notes that someone else has changed meanwhile are not written over', () => {
  const table = dotsRoom({ Greta: { player: 'anna' } });
  const notes = (text, was) => ({ type: 'character.notes', characterId: table.id('Greta'), text, was });
  expect(table.gm(notes('Cursed', '')).refusal('anna', notes('Rope', ''))).toBe('editedMeanwhile');
  expect(table.send('anna', notes('Cursed. Rope', 'Cursed')).view('gm').notes[table.id('Greta')].text).toBe(
    'Cursed. Rope',
  );
});

test('a gauge that has moved and come back to the same figure gains only the latest rise', () => {
  const table = dotsRoom({ Greta: { player: 'anna' } })
    .award('Greta', 5)
    .adjust('Greta', -2);
  const setMaximum = (health) =>
    table.gm({ type: 'character.edit', characterId: table.id('Greta'), sheet: { health } });
  setMaximum(6)
    .change('Greta', { type: 'buy', purchase: { what: 'health' } })
    .adjust('Greta', -1);
  expect(setMaximum(8).health().Greta).toBe(5);
});

test('a player who is fighting brings in no second character unasked', () => {
  const table = psiFight({ Vera: { player: 'anna' }, Guard: {} });
  const { id: templateId, name, sheet } = psiGame.readyCharacters[1];
  expect(table.refusal('anna', { type: 'character.pick', templateId })).toBe('secondInFight');
  expect(proposals(table.send('anna', create({ name, sheet })))).toHaveLength(1);
  expect(table.adjust('Vera', -99).attempt('anna', { type: 'character.pick', templateId }).ok).toBe(true);
});

test('P27, T11: an effect cast from a turn in hand does not count the turn that it interrupts', () => {
  const table = psiRoom({ Witch: { powers: ['nightmare'] }, Vera: { player: 'anna' } });
  table.gm({ type: 'character.hide', characterIds: [table.id('Witch')], hidden: true }).inOrder();
  table.dice(6, 1).act('Witch', { type: 'psi', powerId: 'nightmare', targetIds: [table.id('Vera')] });
  const [{ turns }] = table.vitals('Vera').effects;
  expect(table.pass('Vera').vitals('Vera').effects).toMatchObject([{ turns }]);
});

test('a bestiary entry that another GM has changed meanwhile is not written over', () => {
  const table = dotsRoom({ Rat: {} });
  const [{ id: entryId, members: was }] = Object.values(
    table.gm({ type: 'bestiary.save', name: 'Rats', characterIds: [table.id('Rat')] }).view('gm').bestiary,
  );
  const edit = (count) => ({ type: 'bestiary.edit', entryId, was, members: [{ ...was[0], count }] });
  expect(table.gm(edit(7)).refusal('gm', edit(2))).toBe('editedMeanwhile');
});
