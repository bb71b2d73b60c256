import { games } from '@volya/rules/games';
import { seeded } from '@volya/rules/testing/dice';
import { expect, test } from 'vitest';
import { diffViews, newsFor } from './index';
import { RANDOM_PARTS } from './testing/random-games';
import { forRandomRooms, randomMove, sampleRoom } from './testing/random-play';
import { SPECTATOR } from './testing/test-room';

const WATCHERS = ['boris', SPECTATOR];

/** All that the watchers get of one command. Dice and ids come from `tag`, so that two rooms can get the same. */
function sent(room, tag, member, command) {
  let ids = 0;
  room.newId = () => `${tag < 0 ? 'secret' : 'open'}${Math.abs(tag)}x${++ids}`;
  room.rollDie = seeded(tag).rollDie;
  const before = WATCHERS.map((watcher) => room.view(watcher));
  const { ok, code, details, entries = [] } = room.attempt(member, command);
  return {
    ok,
    refusal: WATCHERS.includes(member) ? { code, details } : null,
    news: WATCHERS.map((watcher, index) => ({
      patch: diffViews(before[index], room.view(watcher)),
      log: newsFor(entries, room.viewer(watcher)),
    })),
  };
}

function secretMove(room, random) {
  const { game } = room.state;
  const lurkers = [...room.state.characters.keys()].filter((id) => id.startsWith('secret'));
  const characterId = random.pick(lurkers) ?? 'nobody';
  const anyone = random.pick([...room.state.characters.keys()]) ?? 'nobody';
  const check = RANDOM_PARTS[game.id].check({ random });
  const page = { title: 'Crypt', text: 'Trapped', pictureId: null };
  const lair = [...room.state.maps.keys()].find((id) => id.startsWith('secret')) ?? 'none';
  const latest = room.steps.at(-1)?.id ?? 'none';
  if (random.chance(0.1))
    return [
      'anna',
      { type: 'chat.send', text: random.pick(['/w gm psst', '/gmroll d6', '/blind d6', '/help']) },
    ];
  return [
    'gm',
    random.pick([
      {
        type: 'enemies.add',
        templateId: random.pick(game.enemyTemplates).id,
        count: 2,
        hidden: true,
        grouped: random.chance(0.5),
      },
      { type: 'character.adjust', characterId, gauge: 'health', by: random.int(-9, 3) },
      { type: 'character.edit', characterId, name: 'Lurker' },
      { type: 'character.check', characterId, check },
      { type: 'character.remove', characterIds: [characterId] },
      { type: 'rolls.request', characterIds: [characterId], check },
      { type: 'character.notes', characterId: anyone, text: 'A traitor', secret: true },
      { type: 'bestiary.save', name: 'Pack', characterIds: [anyone] },
      { type: 'chat.send', text: random.pick(['/gmroll 2d6', '/w anna psst']) },
      { type: 'scene.save', page },
      { type: 'handout.save', page },
      { type: 'map.blank', title: 'Lair', columns: 9, rows: 9 },
      {
        type: 'token.move',
        sceneId: random.pick([...room.state.maps.keys()]) ?? 'none',
        moves: [{ characterId, x: 300, y: 300 }],
      },
      { type: 'token.move', sceneId: lair, moves: [{ characterId: anyone, x: 100, y: 100 }] },
      { type: 'fog.reset', sceneId: lair, covered: true },
      {
        type: 'drawing.add',
        sceneId: lair,
        sketch: { kind: 'text', ink: 'red', points: [9, 9], text: 'Trap' },
      },
      { type: 'undo', stepId: latest.startsWith('secret') ? latest : 'none' },
    ]),
  ];
}

/** The same command in both rooms. Lurkers stay out of the fight, since their turns are T11's pause. */
function forBoth(plain, command) {
  if (command.type === 'fight.start')
    return {
      ...command,
      characterIds: ['nobody', ...plain.state.characters.keys()].slice(plain.state.characters.size ? 1 : 0),
    };
  return command.type === 'undo' ? { ...command, toStepId: command.toStepId ?? command.stepId } : command;
}

test.each(games)('2: secret actions change nothing that a player or a spectator of $id is sent', (game) => {
  const reached = new Set();
  forRandomRooms(game, { seed: 2, runs: 6 }, (_room, random) => {
    const [plain, secretive] = [0, 1].map(() => sampleRoom(game, seeded(1).rollDie));
    const keepSecret = (tag, member, command) => {
      const { ok, news } = sent(secretive, tag, member, command);
      expect(news, command.type).toEqual(WATCHERS.map(() => ({ patch: [], log: [] })));
      if (ok) reached.add(command.type);
    };
    for (let step = 1; step <= 250; step++) {
      if (random.chance(0.4)) keepSecret(-step, ...secretMove(secretive, random));
      const { order = [], unplaced = [] } = secretive.fight ?? {};
      for (const { id } of [...order, ...unplaced])
        if (id.startsWith('secret'))
          keepSecret(-step - 1000, 'gm', { type: 'fight.remove', characterId: id });

      const { member, command: drawn } = randomMove(plain, random);
      const command = forBoth(plain, drawn);
      const isUndo = command.type === 'undo' && member === 'gm' && plain.steps.length > 0;
      const twin = isUndo ? { ...command, stepId: secretive.steps.at(-1).id } : command;
      expect(sent(secretive, step, member, twin), command.type).toEqual(sent(plain, step, member, command));
    }
    for (const watcher of WATCHERS) expect(secretive.log(watcher)).toEqual(plain.log(watcher));
  });
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'enemies.add',
      'character.check',
      'character.notes',
      'chat.send',
      'undo',
      'token.move',
      'fog.reset',
    ]),
  );
});

/** What the watchers know, less the ids and the turn token, which T11's pause may change. */
const knownTo = (room) =>
  WATCHERS.map((watcher) => {
    const { fight, ...view } = room.view(watcher);
    const log = room
      .log(watcher)
      .slice(-8)
      .map(({ id: _id, by: _by, ...entry }) => entry);
    return { ...view, log, fight: fight.main && { ...fight.main, turn: null } };
  });

test.each(games)(
  '2: hidden enemies in the order of a fight of $id show as a pause and nothing more',
  (game) => {
    let pauses = 0;
    forRandomRooms(game, { seed: 7, runs: 5 }, (_room, random) => {
      const [plain, secretive] = [0, 1].map(() => sampleRoom(game, seeded(1).rollDie));
      let tag = 0;
      const inSecret = (command) => expect(sent(secretive, --tag, 'gm', command).ok, command.type).toBe(true);

      function playOutPause() {
        for (let turns = 0; secretive.view(SPECTATOR).fight.main?.gmActing; turns++, pauses++) {
          const { current, unplaced, turn } = secretive.fight;
          const isLastStanding = plain.fight.current === null && plain.fight.unplaced.length === 0;
          expect(secretive.view('boris').fight.main).toMatchObject({ currentId: null, turn: 'none' });
          expect(turns).toBeLessThan(100);
          if (isLastStanding) inSecret({ type: 'fight.remove', characterId: current ?? unplaced[0].id });
          else inSecret(current === null ? { type: 'fight.closeOrder' } : { type: 'turn.skip', turn });
        }
      }

      for (let step = 1; step <= 200; step++) {
        if (step === 1 || random.chance(0.05)) {
          inSecret({ type: 'enemies.add', templateId: random.pick(game.enemyTemplates).id, hidden: true });
          playOutPause();
        }
        const { member, command: drawn } = randomMove(
          plain,
          random,
          random.pick([undefined, undefined, 'turn.pass', 'fight.start']),
        );
        // An undo here would have to guess how many of the pause's steps to take back with it.
        if (drawn.type === 'undo' || drawn.type === 'character.hide' || drawn.hidden) continue;
        const command = forBoth(plain, drawn);
        const twin =
          command.turn && command.turn === plain.fight?.turn
            ? { ...command, turn: secretive.fight.turn }
            : command;
        expect(sent(secretive, step, member, twin).refusal, command.type).toEqual(
          sent(plain, step, member, command).refusal,
        );
        playOutPause();
        expect(knownTo(secretive), command.type).toEqual(knownTo(plain));
      }
    });
    expect(pauses).toBeGreaterThan(25);
  },
);
