import { expect, test } from 'vitest';
import { changeRules, homebrewRoom } from '../testing/homebrew-rooms';

function sixes() {
  const room = homebrewRoom('sixes', 'gleb');
  const gleb = room.id('Gleb');
  return {
    room,
    gleb,
    save: (name, formula) => room.send('anna', { type: 'roll.save', name, formula, characterId: gleb }),
    formulas: (id = gleb) => room.view('gm').characterRolls[id].rolls.map(({ formula }) => formula),
    swapBodyAndHands: () =>
      changeRules(room, ({ sections: [{ fields }] }) => {
        [fields[0].name, fields[1].name] = [fields[1].name, fields[0].name];
      }),
  };
}

test('saved rolls follow a renaming that is undone and redone, though their list was edited meanwhile', () => {
  const { room, save, formulas, swapBodyAndHands } = sixes();
  save('Lift', '1d6 + @body');
  swapBodyAndHands();
  save('Shove', '2d6 + @руки');
  room.undo();
  expect(formulas()).toEqual(['1d6 + @body', '2d6 + @тело']);
  room.redo();
  expect(formulas()).toEqual(['1d6 + @hands', '2d6 + @руки']);
});

test('one that its player brings back after a renaming has the new name', () => {
  const { room, gleb, save, formulas, swapBodyAndHands } = sixes();
  save('Lift', '1d6 + @body');
  room.send('anna', { type: 'roll.remove', name: 'Lift', characterId: gleb });
  swapBodyAndHands();
  room.undo(1, 'anna');
  expect(formulas()).toEqual(['1d6 + @hands']);
});

test('one whose field was removed, and its name given to another, has its own field back on an undo', () => {
  const { room, save, formulas } = sixes();
  save('Haggle', '1d6 + @barter');
  const changed = changeRules(room, ({ sections, characters, enemies }) => {
    const { id } = sections[1].fields.pop();
    sections[1].fields[2].name = 'Barter';
    for (const each of [...characters, ...enemies])
      each.values = each.values.filter((value) => value.id !== id);
  });
  expect(changed.ok).toBe(true);
  room.undo();
  expect(formulas()).toEqual(['1d6 + @barter']);
});

test('those in the bestiary and in a proposal follow it too', () => {
  const { room, formulas, swapBodyAndHands } = sixes();
  const { sheet } = room.state.game.readyCharacters[0];
  const rolls = [{ name: 'Bite', formula: '1d6 + @body' }];
  room.gm({ type: 'character.create', side: 'enemy', character: { name: 'Wolf', sheet, rolls } });
  room.gm({ type: 'bestiary.save', name: 'Wolf', characterIds: [room.id('Wolf')] });
  room.send('boris', {
    type: 'character.create',
    propose: true,
    character: { name: 'Inga', sheet: { ...sheet, xp: 500 }, rolls },
  });
  swapBodyAndHands();
  room.gm({ type: 'bestiary.drop', entryId: [...room.state.bestiary.keys()][0], name: 'Cub' });
  room.gm({
    type: 'proposal.answer',
    memberId: 'boris',
    proposalId: [...room.state.proposals.keys()][0],
    accept: true,
  });
  expect(['Cub', 'Inga'].flatMap((name) => formulas(room.id(name)))).toEqual([
    '1d6 + @hands',
    '1d6 + @hands',
  ]);
});
