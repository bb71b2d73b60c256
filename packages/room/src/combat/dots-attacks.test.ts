import { describe, expect, test } from 'vitest';
import { dotsFight } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';

const duel = (house) => dotsFight({ Greta: { player: 'anna', ferocity: 2 }, Guard: { ferocity: 2 } }, house);

test.each([
  ['D21: a defender who loses the roll loses a heart', {}, [7, 8, 3, 2], [5, 4]],
  ['D23: an attacker who loses the roll loses a heart', {}, [3, 4, 8, 2], [4, 5]],
  ['D23, house: only the defender can be hurt', { whoIsHurt: 'defender' }, [3, 4, 8, 2], [5, 5]],
  ['D24, house: the loser loses the margin', { wound: 'margin' }, [7, 8, 3, 2], [5, 3]],
  ['D25: a tie hurts nobody', {}, [7, 4, 8, 2], [5, 5]],
  ["D25, house: a tie is the defender's win", { tie: 'defender' }, [7, 4, 8, 2], [4, 5]],
  ['D25, house: a tie hurts both', { tie: 'both' }, [7, 4, 8, 2], [4, 4]],
  ['D24, D25, house: the margin is at least one', { tie: 'both', wound: 'margin' }, [7, 4, 8, 2], [4, 4]],
])('%s', (_rule, house, faces, [Greta, Guard]) => {
  const table = duel(house)
    .dice(...faces)
    .attack('Greta', 'Guard');
  expect(table.health()).toEqual({ Greta, Guard });
  expect(table.turn()).toBe('Guard, round 1');
});

test('D19: a critical failure loses even to no successes', () => {
  const table = dotsFight({ Greta: { ferocity: 1 }, Guard: { ferocity: 1 } })
    .dice(1, 2)
    .attack('Greta', 'Guard');
  expect(table.health()).toEqual({ Greta: 4, Guard: 5 });
});

test('D1, D22: either side may use another skill, and a defender keeps a usual one', () => {
  const table = dotsFight({ Jan: { manipulation: 3 }, Guard: { spirit: 1, ferocity: 4 } });
  const habits = { defence: { skill: 'spirit', specialisations: [] }, autoDefend: false };
  table.gm({ type: 'character.habits', characterId: table.id('Guard'), habits });
  const { card } = table.dice(2, 3, 4, 5).attack('Jan', 'Guard', { skill: 'manipulation' }).lastCard();
  expect(card).toMatchObject({
    attack: { skill: 'manipulation', waves: [[2, 3, 4]] },
    defence: { skill: 'spirit', waves: [[5]] },
  });
  expect(table.vitals('Jan').lastAttack.skill).toBe('manipulation');
});

test('D28: at no hearts a character is out, skipped, and no target', () => {
  const table = dotsFight({ Greta: { ferocity: 1 }, Mook: { health: 1 }, Guard: {} })
    .dice(7, 2)
    .attack('Greta', 'Mook');
  expect(table.turn()).toBe('Guard, round 1');
  expect(table.refusal('gm', table.attackCommand('Guard', 'Mook'))).toBe('targetOut');
});

test('D30: the quick enemies', () => {
  const table = dotsFight({ Greta: {} });
  for (const templateId of ['mook', 'soldier', 'leader', 'boss'])
    table.gm({ type: 'enemies.add', templateId });
  const figures = ['Mook', 'Soldier', 'Leader', 'Boss']
    .map((name) => table.sheet(name))
    .map(({ skills, health, will }) => [skills.ferocity, health, will]);
  expect(figures).toEqual([
    [2, 1, 0],
    [3, 2, 0],
    [4, 4, 0],
    [5, 5, 2],
  ]);
});

test('an attack needs a fight, and another combatant', () => {
  const table = duel();
  expect(table.refusal('anna', table.attackCommand('Greta', 'Greta'))).toBe('targetSelf');
  expect(table.refusal('anna', table.action('Greta', { type: 'attack', targetId: 'constructor' }))).toBe(
    'noSuchCharacter',
  );
  table.gm({ type: 'fight.end' });
  expect(table.refusal('anna', table.attackCommand('Greta', 'Guard'))).toBe('noFight');
});

describe('D26: a defender with Will is asked', () => {
  const cast = {
    Boss: { ferocity: 1, will: 2 },
    Greta: { player: 'anna', ferocity: 1, will: 2 },
    Jan: { player: 'boris' },
  };
  const asked = (options = {}) => dotsFight(cast).attack('Boss', 'Greta', options);

  test('nothing is rolled or spent until the answer, which rolls both sides', () => {
    const table = asked({ will: 1 });
    expect(table.gauge('will')).toMatchObject({ Boss: 2, Greta: 2 });
    table.dice(2, 3, 4, 5, 7, 2, 2, 2).answer({ will: 1 });
    expect(table.gauge('will')).toMatchObject({ Boss: 1, Greta: 1 });
    expect(table.health()).toMatchObject({ Boss: 4, Greta: 5 });
    expect(table.turn()).toBe('Greta, round 1');
  });

  test("D19: the attacker's Will stays unseen", () => {
    for (const member of ['anna', SPECTATOR]) {
      expect(asked({ will: 1 }).view(member)).toEqual(asked().view(member));
      expect(asked({ will: 1 }).log(member)).toEqual(asked().log(member));
    }
  });

  test('other turn actions are refused meanwhile', () => {
    const table = asked();
    expect(table.refusal('gm', table.attackCommand('Boss', 'Jan'))).toBe('awaitingDefence');
    expect(table.refusal('gm', { type: 'turn.skip', turn: table.fight.turn })).toBe('awaitingDefence');
  });

  test('the GM can answer for anyone, another player cannot, and nobody twice', () => {
    const table = asked();
    const answer = { type: 'prompt.answer', promptId: table.prompt.id };
    expect(table.refusal('boris', answer)).toBe('notYourCharacter');
    table.dice(2, 2).gm(answer);
    expect(table.refusal('anna', answer)).toBe('noSuchPrompt');
  });

  test('the GM is asked for an enemy', () => {
    const table = dotsFight(cast).pass('Boss').attack('Greta', 'Boss');
    expect(table.prompt.characterId).toBe(table.id('Boss'));
  });

  test('with auto-defend the server rolls at once, and spends no Will', () => {
    const table = dotsFight(cast);
    const habits = { defence: { skill: 'ferocity', specialisations: [] }, autoDefend: true };
    table
      .send('anna', { type: 'character.habits', characterId: table.id('Greta'), habits })
      .dice(7, 2)
      .attack('Boss', 'Greta');
    expect([table.health().Greta, table.gauge('will').Greta]).toEqual([4, 2]);
  });

  test('an answer that is refused leaves the question open', () => {
    const table = asked();
    expect(
      table.refusal('anna', { type: 'prompt.answer', promptId: table.prompt.id, answer: { will: 3 } }),
    ).toBe('dots.notEnoughWill');
    expect(table.prompt).toBeDefined();
  });

  test('Will that the GM took from the attacker meanwhile is not spent', () => {
    const table = asked({ will: 1 }).adjust('Boss', -2, 'will').dice(2, 2).answer();
    expect(table.gauge('will').Boss).toBe(0);
  });

  test.each([
    ['the GM calls it off', (table) => table.gm({ type: 'prompt.cancel', promptId: table.prompt.id })],
    [
      'T8: the defender is removed',
      (table) => table.gm({ type: 'character.remove', characterIds: [table.id('Greta')] }),
    ],
    ['T8: the defender drops', (table) => table.adjust('Greta', -5)],
  ])('%s: nothing is spent, and the attacker keeps the turn', (_case, interrupt) => {
    const table = interrupt(asked({ will: 1 }));
    expect([table.prompt, table.gauge('will').Boss, table.turn()]).toEqual([undefined, 2, 'Boss, round 1']);
  });
});

test('D27: a group lends no more than three dice, and whoever is left over keeps the turn', () => {
  const table = dotsFight({ Ann: {}, Bob: {}, Cy: {}, Dee: {}, Boss: {} });
  const characterIds = ['Ann', 'Bob', 'Cy', 'Dee'].map((name) => table.id(name));
  table.gm({ type: 'character.group', characterIds, grouped: true });
  table.gm({ ...table.action('Ann', { type: 'help', targetId: table.id('Boss') }), group: true });
  expect([table.vitals('Boss').help, table.turn()]).toEqual([3, 'Dee, round 1']);
});
