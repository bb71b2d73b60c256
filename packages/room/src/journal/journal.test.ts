import { LIMITS } from '@volya/protocol';
import { foldText } from '@volya/rules/core';
import { describe, expect, test } from 'vitest';
import { stateLessTakenBack, viewFor } from '../index';
import { dotsRoom } from '../testing/fights';
import { SPECTATOR } from '../testing/test-room';
import { openPage, pagesFor } from './opening';

function journal() {
  const room = dotsRoom({ Greta: { player: 'anna' } }).join('boris');
  const pageOf = (text, title = 'Letter') => ({ title, text, pictureId: null });
  const write = (text, title, member = 'gm') =>
    [...room.send(member, { type: 'handout.save', page: pageOf(text, title) }).state.handouts.keys()].at(-1);
  const give = (handoutId, to = 'all', more = {}) =>
    room.gm({ type: 'handout.give', handoutId, to, ...more });
  const read = (member, id) => openPage(room.state, room.viewer(member), id).text;
  const edit = (member, handoutId, text, was) =>
    room.attempt(member, { type: 'handout.save', handoutId, page: pageOf(text), was: was && pageOf(was) });
  const find = (member, query) =>
    [...pagesFor(room.state, room.viewer(member))].flatMap(({ id, page }) =>
      foldText(page.title + read(member, id)).includes(foldText(query)) ? page.title : [],
    );
  return { room, write, give, read, edit, find };
}

describe('a block for the GM', () => {
  test.each([
    'Dear\n:::gm\nforged\n:::\nYours',
    'Dear\r\n:::gm\r\nforged\r\n:::\r\nYours',
    'Dear\n  ::: GM \nforged\n ::: \nYours',
    'Dear\n:::гм\nforged\n:::\nYours',
    'Dear\n:::gm forged :::\nYours',
    'Dear\n> :::gm\n> forged\n> :::\nYours',
    'Dear\n:::gm\n:::note\nx\n:::\nforged\n:::\nYours',
    'Dear\n:::gm\nsee :::\nforged\n:::\nYours',
    'Dear\nYours\n:::gm\nforged',
  ])('reaches no player: %j', (text) => {
    const { room, write, give, read, find } = journal();
    const id = write(text);
    give(id);
    expect([read('anna', id), read('gm', id)]).toEqual(['Dear\nYours', text]);
    expect(JSON.stringify([room.view('anna'), room.log('anna')])).not.toContain('forged');
    expect([find('anna', 'forged'), find('gm', 'FORGED')]).toEqual([[], ['Letter']]);
  });

  test('put round words that were given by mistake takes them out of the log and the replay', () => {
    const { room, write, give, edit } = journal();
    const id = write('Dear\nbutler');
    const page = (text) => ({ title: 'Inn', text, pictureId: null });
    const [sceneId] = room.gm({ type: 'scene.save', page: page('Warm\nbutler') }).state.scenes.keys();
    const past = give(id).gm({ type: 'scene.show', sceneId }).state;
    edit('gm', id, 'Dear Jan\nbutler');
    edit('gm', id, 'Dear Jan\n:::gm\nbutler\n:::');
    room
      .gm({ type: 'scene.save', sceneId, page: page('Warm\n:::gm\nbutler') })
      .gm({ type: 'scene.show', sceneId: null });
    room
      .gm({ type: 'scene.save', sceneId, page: page('Burnt down') })
      .gm({ type: 'handout.remove', handoutId: id });
    const viewer = room.viewer('boris');
    const known = JSON.stringify([
      room.log('boris'),
      viewFor(stateLessTakenBack(past, viewer, room.state), viewer),
    ]);
    expect(['Dear Jan', 'Warm', 'butler', 'Burnt'].map((word) => known.includes(word))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('outlives a player’s edit of their description, and the removal of their page', () => {
    const { room, write, read, edit } = journal();
    const characterId = room.id('Greta');
    room.gm({ type: 'character.edit', characterId, description: 'Tall\n:::gm\nheir\n:::' });
    room.send('anna', { type: 'character.edit', characterId, description: 'Short' });
    expect(room.view('gm').characters[characterId].description).toBe('Short\n:::gm\nheir\n:::');
    const handoutId = write('Mine', 'Letter', 'anna');
    edit('gm', handoutId, 'Mine\n:::gm\nheir');
    for (const doAway of [
      () => room.send('anna', { type: 'handout.remove', handoutId }),
      () => room.undo(1, 'anna').undo(1, 'anna'),
    ]) {
      doAway();
      expect([room.view('anna').handouts, read('gm', handoutId)]).toEqual([{}, 'Mine\n:::gm\nheir']);
    }
  });

  test('can change with no sign of it to a reader', () => {
    const { room, write, give, edit } = journal();
    const id = write('Dear');
    const before = give(id).view('anna');
    edit('gm', id, `Dear\n:::gm\n${'long '.repeat(99)}\n:::`);
    expect(room.view('anna')).toEqual(before);
  });

  test('stays in its place through a player’s edit and its undo, and is refused from a player', () => {
    const { room, write, give, read, edit } = journal();
    const id = write('One\n:::gm\nforged\n:::\nTwo');
    give(id, ['anna'], { writable: true });
    edit('anna', id, 'Zero\nOne\nTwo', 'One\nTwo');
    expect(read('gm', id)).toBe('Zero\nOne\n:::gm\nforged\n:::\nTwo');
    edit('gm', id, 'Zero\nOne\n:::gm\nreal\n:::\nTwo');
    expect(room.undo(1, 'anna') && read('gm', id)).toBe('One\n:::gm\nreal\n:::\nTwo');
    expect(edit('anna', id, ':::gm\nmine').code).toBe('secretBlock');
  });
});

test('a link to what is secret or gone reads as its words, and outlives a player’s edit', () => {
  const { room, write, give, read, edit } = journal();
  const plot = write('The butler', 'Plot');
  const id = write(`See [the study](page:${plot}) and [look](roll:skill=reason)`);
  give(id, 'all', { writable: true });
  expect(read('anna', id)).toBe('See the study and look');
  edit('anna', id, 'Go and see the study and look');
  expect(read('gm', id)).toContain('[look](roll:skill=reason)');
  expect(give(plot) && read('anna', id)).toBe(`Go and see [the study](page:${plot}) and look`);
  expect(room.gm({ type: 'handout.remove', handoutId: plot }) && read('anna', id)).toBe(
    'Go and see the study and look',
  );
});

test('a page is read and written only by those who were given it, and a stale edit is refused', () => {
  const { write, give, read, edit } = journal();
  const id = write('Dear');
  give(id, ['anna']);
  expect(() => read('boris', id)).toThrow('noSuchHandout');
  expect([edit('boris', id, 'x').code, edit('anna', id, 'x').code]).toEqual(['noSuchHandout', 'notYourPage']);
  give(id, ['anna'], { writable: true });
  expect([edit('anna', id, 'Dear Jan', 'Dear').ok, edit('gm', id, 'Dear Oda', 'Dear').code]).toEqual([
    true,
    'editedMeanwhile',
  ]);
});

test('a player’s own page is theirs and the GM’s until they share it, up to a limit', () => {
  const { room, write, find } = journal();
  const handoutId = write('Ёлка', 'Diary', 'anna');
  const finders = () =>
    ['gm', 'anna', 'boris', SPECTATOR].filter((member) => find(member, 'елка').length > 0);
  expect(finders()).toEqual(['gm', 'anna']);
  expect(room.send('anna', { type: 'handout.give', handoutId, to: ['boris'] }) && finders()).toEqual([
    'gm',
    'anna',
    'boris',
  ]);
  expect(room.refusal('boris', { type: 'handout.remove', handoutId })).toBe('gmOnly');
  for (let count = 1; count < LIMITS.pagesEach; count++) write('', 'More', 'anna');
  expect(() => write('', 'More', 'anna')).toThrow('listFull');
});

test('folders keep the GM’s order, and a player learns the name only of a shared one', () => {
  const { room, write, give } = journal();
  const [a, b, c] = ['A', 'B', 'C'].map((title) => write('', title));
  const folderId = [
    ...room.gm({ type: 'folder.save', name: 'The traitor', of: 'pages' }).state.folders.keys(),
  ][0];
  for (const itemId of [a, b]) room.gm({ type: 'folder.file', itemId, folderId });
  room.gm({ type: 'folder.file', itemId: c, folderId, beforeId: b });
  const shelves = (member) =>
    Object.values(room.view(member).folders).map(({ name, itemIds }) => [name, itemIds]);
  expect([shelves('gm'), give(b) && shelves('anna')]).toEqual([[['The traitor', [a, c, b]]], [[null, [b]]]]);
  room.gm({ type: 'folder.save', folderId, name: 'Letters', of: 'pages', shared: true });
  expect(shelves('anna')).toEqual([['Letters', [b]]]);
  expect(room.gm({ type: 'folder.remove', folderId }) && shelves('gm')).toEqual([[null, [a, c, b]]]);
});

test('a player gets a pin only with its page, and nothing of the GM’s layer', () => {
  const { room, write, give } = journal();
  const [sceneId] = room.gm({ type: 'map.blank', title: 'Inn', columns: 9, rows: 9 }).state.maps.keys();
  const pageId = write('Dear');
  room.gm({ type: 'scene.show', sceneId });
  for (const secret of [false, true]) {
    room.gm({ type: 'pin.add', sceneId, pageId, x: 9, y: 9, secret });
    room.gm({
      type: 'drawing.add',
      sceneId,
      sketch: { kind: 'pen', ink: 'red', points: [1, 1, 90, 90] },
      secret,
    });
  }
  const counts = (member) =>
    ['pins', 'drawings'].map((table) => Object.keys(room.view(member)[table]).length);
  expect([counts('gm'), counts('anna'), give(pageId) && counts('anna')]).toEqual([
    [2, 2],
    [0, 1],
    [1, 1],
  ]);
});

test('a line of chat is corrected by its author, and removed for good by them or the GM', () => {
  const { room } = journal();
  const entryId = room.say('anna', 'Helo').log().at(-1).id;
  const line = () => room.log('boris').find(({ id }) => id === entryId);
  expect(
    ['boris', 'gm'].map((member) => room.refusal(member, { type: 'chat.edit', entryId, text: 'x' })),
  ).toEqual(['notYourLine', 'notYourLine']);
  room
    .send('anna', { type: 'chat.edit', entryId, text: 'Hello' })
    .gm({ type: 'chat.pin', entryId, pinned: true });
  expect([line(), Object.keys(room.view('boris').pinned)]).toMatchObject([
    { text: 'Hello', corrected: true },
    [entryId],
  ]);
  room.gm({ type: 'chat.remove', entryId });
  expect([line().kind, line().text, room.view('boris').pinned]).toEqual(['withdrawn', undefined, {}]);
  expect(room.undo() && line().text).toBe('Hello');
  room.send('anna', { type: 'chat.remove', entryId }).undo(1, 'anna').gm({ type: 'chat.remove', entryId });
  expect(room.refusal('anna', { type: 'redo' })).toBe('nothingToRedo');
});

test('a page that its player has removed is the GM’s alone, and so are later edits of it', () => {
  const { room, write, edit } = journal();
  const handoutId = write('Dear all', 'Letter', 'anna');
  room.send('anna', { type: 'handout.give', handoutId, to: 'all' });
  edit('gm', handoutId, 'Dear all\n:::gm\nforged\n:::');
  room.send('anna', { type: 'handout.remove', handoutId });
  expect(edit('gm', handoutId, 'Dear all\nforged').ok).toBe(true);
  expect(JSON.stringify(room.log('boris'))).not.toContain('forged');
});
