import { seeded } from '@volya/rules/testing/dice';
import { expect, test } from 'vitest';
import { newsFor, signalFor, stateLessTakenBack, vetSignal, viewFor } from '../index';
import { dungeon, namesIn, placeOf, rowIn } from '../testing/dungeon';
import { diffViews, SPECTATOR } from '../testing/test-room';

test('an enemy is unknown until seen, then appears, and what was seen stays dim and empty', () => {
  const { table, door, doorId, move, mooks } = dungeon();
  const view = () => table.view('anna');
  expect([rowIn(view(), 2), namesIn(view())]).toEqual(['#####..........', ['Greta', 'Jan']]);
  expect(JSON.stringify([view(), table.log('anna')])).not.toMatch(/Mook|"locked":true|secret":true/);
  expect([view().walls, view().lights, Object.keys(view().doors)]).toEqual([{}, {}, [doorId]]);

  table.send('anna', door(doorId, true));
  expect([rowIn(view(), 2), namesIn(view())]).toEqual(['##########.....', ['Greta', 'Jan', 'Mook']]);
  expect(table.log(SPECTATOR).at(-1)).toMatchObject({ kind: 'revealed', cast: [{ id: mooks[0] }] });
  const { characters } = table.view('gm');
  expect(characters[mooks[0]].sighted).toBe(characters[mooks[1]].addedAt);

  table.send('anna', door(doorId, false));
  expect([rowIn(view(), 2), Object.keys(view().tokens).length, namesIn(view()).length]).toEqual([
    '#####+++++.....',
    2,
    3,
  ]);

  // Those of the group who are still out of sight join the fight unseen.
  table.rollDie = () => 5;
  table.gm({ type: 'character.enter', characterIds: mooks });
  expect([table.order().length, view().fight.main.order.length]).toEqual([5, 3]);
  table.gm(move(mooks[2], 2, 2));
  expect([view().fight.main.order.length, namesIn(view()).at(-1)]).toEqual([4, 'Mook 2']);
});

test('whoever is added to a map with sight waits unseen, and a fight takes only those at hand', () => {
  const { table, gm, mooks } = dungeon();
  gm('enemies.add', { templateId: 'leader', sceneId: undefined });
  gm('npc.add', { name: 'Guide' });
  expect(namesIn(table.view('anna'))).toEqual(['Greta', 'Jan', 'Guide']);
  table.gm({ type: 'scene.show', sceneId: null });
  expect(namesIn(table.view('anna'))).toEqual(['Greta', 'Jan']);
  gm('scene.show');
  table.inOrder();
  expect(table.order()).toEqual(['Greta', 'Jan', 'Leader']);

  for (const hidden of [true, false]) table.gm({ type: 'character.hide', characterIds: [mooks[2]], hidden });
  expect(namesIn(table.view('anna'))).not.toContain('Mook');
  gm('map.sight', { on: false });
  expect(namesIn(table.view('anna'))).toContain('Mook 3');
});

test('behind painted fog an enemy is unknown too', () => {
  const { table, gm } = dungeon({ shown: false });
  gm('map.sight', { on: false });
  gm('fog.paint', { stroke: { hides: true, points: [700, 0, 1050, 0, 1050, 350, 700, 350] } });
  gm('scene.show');
  expect(namesIn(table.view('anna'))).toEqual(['Greta', 'Jan', 'Mook 1', 'Mook 2']);
  gm('fog.reset', { covered: false });
  expect(namesIn(table.view('anna'))).toHaveLength(5);
});

test('a player walks round by a known way and sees what they pass, but through no wall, by any command', () => {
  const vault = dungeon();
  const { table, door, doorId, move, sceneId, gm } = vault;
  expect(table.refusal('boris', move('Jan', 6, 2))).toBe('noWay');
  expect(table.refusal('boris', door(doorId, true))).toBe('doorTooFar');
  table.send('anna', door(doorId, true)).send('boris', move('Jan', 4, 0));
  expect(table.refusal('boris', move('Jan', 9, 4, { straight: true }))).toBe('noWay');
  // Out of sight so far, and so not known.
  expect(table.refusal('boris', move('Jan', 5, 0))).toBe('noWay');
  table.send('boris', move('Jan', 9, 4));
  expect(placeOf(vault, 'Jan')).toEqual([9, 4]);

  table.send('anna', door(doorId, false));
  expect(table.refusal('boris', { type: 'undo', stepId: table.stepsOf('boris').at(-1).id })).toBe('noWay');
  expect(table.refusal('boris', { type: 'token.remove', sceneId, characterIds: [table.id('Jan')] })).toBe(
    'gmOnly',
  );
  gm('token.remove', { characterIds: [table.id('Jan')] });
  expect(table.refusal('boris', move('Jan', 9, 4))).toBe('noWay');
  table.send('boris', move('Jan', 0, 0));
  gm('token.remove', { characterIds: [table.id('Jan'), table.id('Greta')] });
  expect(table.refusal('boris', move('Jan', 0, 0))).toBe('placedByGm');
  table.gm(move('Jan', 14, 4));
  expect(rowIn(table.view('anna'), 2)).toBe('++++++++++#####');
});

test('a long step reveals the side room that it passes, and a preview reveals nothing', () => {
  const { table, door, doorId, move, sceneId } = dungeon();
  table
    .gm(move('Greta', 4, 0))
    .gm(move('Jan', 4, 0))
    .gm(door(doorId, true));
  const before = table.view('anna');
  expect(namesIn(before)).not.toContain('Mook 2');
  const drag = vetSignal(table.state, table.viewer('anna'), { ...move('Greta', 8, 2), type: 'drag' });
  expect([signalFor(table.state, table.viewer('boris'), drag).sceneId, table.view('anna')]).toEqual([
    sceneId,
    before,
  ]);
  table.send('anna', move('Greta', 4, 4));
  expect(rowIn(table.view('anna'), 2)).toBe('#####+++++.....');
  expect(namesIn(table.view('anna'))).toHaveLength(4);
});

test('a secret door is a wall in all that players get, a lock is found by trying, and a door out of sight stays as it was seen', () => {
  const [withDoor, without] = [dungeon(), dungeon()];
  without.gm('wall.erase', { along: [[700, 0, 700, 350]] });
  without.gm('wall.add', { points: [700, 0, 700, 350] });
  const [one, other] = [withDoor, without].map(({ table, move, door, secretId }) => {
    table.gm(move('Greta', 9, 0));
    const { sight, doors } = table.view('anna');
    return [
      sight,
      doors,
      table.attempt('anna', door(secretId, true)),
      table.attempt('anna', move('Greta', 10, 0)),
    ];
  });
  expect(one).toEqual(other);

  const { table, door, doorId, secretId, move, gm } = withDoor;
  gm('door.set', { doorId: secretId, open: false, secret: false, locked: true });
  expect(table.view('anna').doors[secretId]).toEqual({
    id: secretId,
    sceneId: withDoor.sceneId,
    points: [700, 0, 700, 70],
    open: false,
  });
  expect(table.refusal('anna', door(secretId, true))).toBe('doorLocked');
  expect(table.refusal('anna', { ...door(doorId, false), locked: true })).toBe('gmOnly');
  table.gm(move('Greta', 0, 0)).gm(door(secretId, true));
  expect(table.view('anna').doors[secretId].open).toBe(false);
});

test('the GM covers, reveals and forgets on top of sight, and darkness leaves only what is lit', () => {
  const { table, gm, move } = dungeon();
  const row = () => rowIn(table.view('anna'), 2);
  const paint = (from, to, stroke) =>
    gm('fog.paint', {
      stroke: { points: [70 * from, 0, 70 * to, 0, 70 * to, 350, 70 * from, 350], ...stroke },
    });
  paint(13, 15, { hides: false });
  paint(0, 1, { hides: true });
  expect([row(), namesIn(table.view('anna')).length, table.view('anna').fog]).toEqual([
    '.####........##',
    3,
    {},
  ]);
  paint(0, 15, { hides: false, clears: true });
  table.gm(move('Greta', 7, 2)).gm(move('Greta', 4, 2));
  expect(row()).toBe('#####+++++.....');
  gm('map.forget');
  expect(row()).toBe('#####..........');
  table.undo();
  expect(row()).toBe('#####+++++.....');

  gm('map.sight', { dark: true });
  expect(row()).toBe('++++++++++.....');
  gm('light.save', { x: 35, y: 175, radius: 0.6 });
  table.send('anna', {
    type: 'token.light',
    sceneId: move('Greta', 0, 0).sceneId,
    characterIds: [table.id('Greta')],
    radius: 1.5,
  });
  expect(row()).toBe('#++##+++++.....');
});

test('undoing a slip takes the room and its enemies out of the view, the log and the replay, though others have explored since', () => {
  const { table, move, doorId, door } = dungeon();
  table.gm(move('Jan', 12, 2));
  const slipped = table.state;
  table.send('anna', move('Greta', 0, 0)).undo();
  const replayed = viewFor(
    stateLessTakenBack(slipped, table.viewer('anna'), table.state),
    table.viewer('anna'),
  );
  for (const view of [table.view('anna'), replayed])
    expect([rowIn(view, 2), namesIn(view)]).toEqual(['#####..........', ['Greta', 'Jan']]);
  expect(JSON.stringify(table.log('anna'))).not.toContain('Mook');

  // A player's own undo moves the token, and what it saw stays seen.
  table
    .gm(move('Greta', 4, 2))
    .send('anna', door(doorId, true))
    .send('anna', move('Greta', 5, 2))
    .send('anna', move('Greta', 9, 0))
    .undo(1, 'anna');
  expect(rowIn(table.view('anna'), 0)).toMatch(/#{5}\.{5}$/);
});

test('a door is set into its wall, a wall leaves it open, and a corner moves all that ends there', () => {
  const { table, gm } = dungeon({ shown: false });
  const lines = (name) =>
    [...table.state[name].values()]
      .map(({ points, window }) => `${points}${window ? ' window' : ''}`)
      .filter((line) => /^3/.test(line))
      .sort();
  expect(lines('walls')).toEqual(['350,0,350,140', '350,210,350,350']);
  gm('wall.erase', {
    along: [
      [350, 0, 350, 140],
      [350, 210, 350, 350],
    ],
  });
  gm('wall.add', { points: [350, 0, 350, 350] });
  gm('wall.move', { from: { x: 350, y: 140 }, to: { x: 360, y: 130 } });
  expect([lines('walls'), lines('doors')]).toEqual([
    ['350,0,360,130', '350,210,350,350'],
    ['360,130,350,210'],
  ]);
  gm('wall.add', { points: [360, 130, 350, 210], kind: 'window' });
  expect([lines('walls').at(-1), lines('doors')]).toEqual(['360,130,350,210 window', []]);
  table.undo(2);
  expect(lines('doors')).toEqual(['350,140,350,210']);
});

test('2: whatever the GM does to walls, doors, lights and enemies out of sight changes nothing that a player is sent', () => {
  const random = seeded(5);
  const [plain, secretive] = [dungeon(), dungeon()];
  const sent = ({ table }, step, member, command) => {
    let ids = 0;
    table.newId = () => `step${step}x${++ids}`;
    const before = table.view('anna');
    const { code, entries = [] } = table.attempt(member, command);
    return {
      code,
      patch: diffViews(before, table.view('anna')),
      log: newsFor(entries, table.viewer('anna'), table.state),
    };
  };
  const { sceneId, move, mooks, doorId, secretId } = plain;
  const inVault = () => [random.int(780, 1040), random.int(10, 340)];
  const reached = new Set();
  for (let step = 0; step < 400; step++) {
    const { state } = secretive.table;
    const innerDoor = random.pick([...state.doors.keys()].filter((id) => id.startsWith('step'))) ?? 'none';
    const [x, y] = inVault();
    const secret = random.pick([
      {
        type: 'wall.add',
        sceneId,
        points: [...inVault(), ...inVault()],
        kind: random.pick(['wall', 'door', 'window']),
      },
      { type: 'wall.erase', sceneId, along: [state.doors.get(innerDoor)?.points ?? [800, 1, 801, 1]] },
      { type: 'door.set', sceneId, doorId: innerDoor, open: random.chance(0.5), secret: random.chance(0.3) },
      { type: 'door.set', sceneId, doorId: secretId, open: false, locked: random.chance(0.5) },
      { type: 'light.save', sceneId, x, y, radius: 9 },
      { type: 'token.light', sceneId, characterIds: [mooks[2]], radius: random.pick([null, 9]) },
      { type: 'fog.paint', sceneId, stroke: { hides: true, points: [x, y], radius: 20 } },
      { type: 'enemies.add', templateId: 'leader', aside: true },
      move(mooks[2], random.int(10, 14), random.int(0, 4)),
    ]);
    const { code, ...news } = sent(secretive, `${step}s`, 'gm', secret);
    expect(news, secret.type).toEqual({ patch: [], log: [] });
    if (!code) reached.add(secret.type);

    const [member, command] = random.pick([
      ...Array(4).fill(['anna', move('Greta', random.int(0, 14), random.int(0, 4))]),
      ['anna', move('Greta', random.pick([4, 5]), 2)],
      ['anna', plain.door(random.pick([doorId, doorId, secretId, innerDoor]), random.chance(0.8))],
      [
        'gm',
        random.pick([
          { type: 'map.sight', sceneId, dark: random.chance(0.3) },
          { type: 'map.forget', sceneId },
        ]),
      ],
    ]);
    const expected = sent(plain, step, member, command);
    expect(sent(secretive, step, member, command), command.type).toEqual(expected);
    reached.add(expected.code ?? expected.log[0]?.kind);
  }
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'wall.add',
      'wall.erase',
      'door.set',
      'light.save',
      'token.light',
      'noWay',
      'noSuchDoor',
      'revealed',
    ]),
  );
});
