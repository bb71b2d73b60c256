import { seeded } from '@volya/rules/testing/dice';
import { games, starters } from '@volya/rules/testing/games';
import { expect, test, vi } from 'vitest';
import { Draft } from './draft';
import { newsFor } from './index';
import { partsOf } from './testing/random-games';
import { forRandomRooms, goalsOf, randomMove, sampleRoom } from './testing/random-play';
import { diffViews, SPECTATOR } from './testing/test-room';

const WATCHERS = ['boris', SPECTATOR];

// Real ids are random. These are counted, so an entry that only the GM gets must not use one up.
let isLoggingSecret = false;
const { logForms } = Draft.prototype;
vi.spyOn(Draft.prototype, 'logForms').mockImplementation(function (forms, by) {
  isLoggingSecret = forms.every(({ audience }) => audience.length === 0);
  const id = logForms.call(this, forms, by);
  isLoggingSecret = false;
  return id;
});

/** All that the watchers get of one command. Dice and ids come from `tag`, so that two rooms can get the same. */
function sent(room, tag, member, command) {
  let [ids, asides] = [0, 0];
  room.newId = () =>
    `${tag < 0 ? 'secret' : 'open'}${Math.abs(tag)}${isLoggingSecret ? `y${++asides}` : `x${++ids}`}`;
  // The hidden roll initiative too, which must not shift the dice of the rest.
  room.rollDie = command.type === 'fight.start' ? () => 1 : seeded(tag).rollDie;
  const before = WATCHERS.map((watcher) => room.view(watcher));
  const { ok, code, details, entries = [] } = room.attempt(member, command);
  return {
    ok,
    code,
    refusal: WATCHERS.includes(member) ? { code, details } : null,
    news: WATCHERS.map((watcher, index) => ({
      patch: diffViews(before[index], room.view(watcher)),
      log: newsFor(entries, room.viewer(watcher), room.state),
    })),
  };
}

function secretMove(room, random) {
  const { game } = room.state;
  const lurkers = [...room.state.characters.keys()].filter((id) => id.startsWith('secret'));
  const characterId =
    random.pick(lurkers.filter((id) => room.fight?.held?.includes(id))) ?? random.pick(lurkers) ?? 'nobody';
  const anyone = random.pick([...room.state.characters.keys()]) ?? 'nobody';
  const check = partsOf(game).check({ random, game });
  const page = { title: 'Crypt', text: 'Trapped', pictureId: null };
  const secretOf = (table) => [...room.state[table].keys()].find((id) => id.startsWith('secret')) ?? 'none';
  const [lair, chest] = ['maps', 'piles'].map(secretOf);
  const anyMap = random.pick([...room.state.maps.keys()]) ?? 'none';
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
      { type: 'character.check', characterId, check, turn: room.fight?.turn },
      { type: 'turn.pass', characterId, turn: room.fight?.turn ?? 'none' },
      { type: 'turn.claim', characterId },
      {
        type: 'fight.add',
        characterId: room.state.visibility.get(characterId)?.hidden ? characterId : 'nobody',
      },
      { type: 'fight.move', characterId, beforeId: anyone },
      { type: 'fight.remove', characterId },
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
        sceneId: anyMap,
        moves: [{ characterId, x: 300, y: 300 }],
      },
      { type: 'token.move', sceneId: lair, moves: [{ characterId: anyone, x: 100, y: 100 }] },
      { type: 'fog.reset', sceneId: lair, covered: true },
      {
        type: 'drawing.add',
        sceneId: lair,
        sketch: { kind: 'text', ink: 'red', points: [9, 9], text: 'Trap' },
      },
      { type: 'wall.add', sceneId: lair, points: [0, 200, 600, 200], kind: random.pick(['wall', 'door']) },
      { type: 'map.sight', sceneId: lair, on: true, dark: true },
      { type: 'light.save', sceneId: lair, x: 100, y: 100, radius: 3 },
      { type: 'token.light', sceneId: anyMap, characterIds: [characterId], radius: 5 },
      { type: 'npc.add', name: 'Spy', description: 'Sly', sceneId: lair },
      { type: 'npc.statistics', characterId },
      { type: 'scene.cast', sceneId: lair, characterIds: lurkers },
      { type: 'character.side', characterIds: [characterId], side: random.pick(['ally', 'neutral']) },
      { type: 'condition.add', characterIds: [characterId], name: 'Asleep', turns: 1 },
      { type: 'thing.save', holderId: random.pick([characterId, chest]), name: 'Key' },
      { type: 'coins.adjust', holderId: random.pick([characterId, chest]), by: 9 },
      { type: 'loot.takeAll', fromId: characterId, toId: chest },
      { type: 'loot.save', name: 'Chest' },
      { type: 'folder.save', name: 'Plot', of: 'pages', shared: true },
      { type: 'folder.file', itemId: secretOf('handouts'), folderId: secretOf('folders') },
      { type: 'pin.add', sceneId: anyMap, pageId: secretOf('handouts'), x: 9, y: 9 },
      {
        type: 'drawing.add',
        sceneId: anyMap,
        sketch: { kind: 'pen', ink: 'red', points: [9, 9, 99, 99] },
        secret: true,
      },
      { type: 'undo', stepId: latest.startsWith('secret') ? latest : 'none' },
      {
        type: 'redo',
        stepId: Object.keys(room.view('gm').undone).findLast((id) => id.startsWith('secret')) ?? 'none',
      },
    ]),
  ];
}

/** In a game that is data, a point of the gauge that it keeps secret, if the roll can spend that. */
function spendingIn({ rules, spentGauge }, { roll }) {
  const { picks, push } = rules.rolls.find(({ id }) => id === roll);
  return {
    push: push !== undefined,
    picks: Object.fromEntries(
      picks.flatMap(({ id, gauge }) => (gauge && gauge === spentGauge ? [[id, 1]] : [])),
    ),
  };
}

/** A character whom no watcher plays is asked for a secret roll, and spends on it if the game lets them. */
function* secretRoll(room, random) {
  const { game, ownership, vitals } = room.state;
  // An ally's help would be missed from their next open roll, as the rules demand.
  const [characterId] =
    random.pick(
      [...ownership].filter(([id, { memberId }]) => memberId !== 'boris' && !vitals.get(id).help),
    ) ?? [];
  const secrecy = random.pick(['private', 'blind']);
  const asked = room.state.prompts.size;
  yield [
    'gm',
    {
      type: 'rolls.request',
      characterIds: [characterId ?? 'nobody'],
      check: partsOf(game).check({ random, game }),
      secrecy,
    },
  ];
  if (room.state.prompts.size === asked) return;
  const will = Math.min(room.state.vitals.get(characterId).will, 1);
  const answer = game.definition ? spendingIn(game, room.prompt.check) : will ? { will } : {};
  const promptId = room.prompt.id;
  if (random.chance(0.3)) {
    room.now += 120_000;
    yield ['gm', { type: 'wait.expire', waitId: promptId }];
  }
  yield ['gm', { type: 'prompt.answer', promptId, answer }];
  yield ['gm', { type: 'prompt.cancel', promptId }];
}

/** An undo as far back as the same step in one history, over any secret steps that lie on top. */
function undoIn(room, command) {
  const toStepId = command.toStepId ?? command.stepId;
  const { own } = room.steps.find(({ id }) => id === toStepId) ?? {};
  return { ...command, toStepId, stepId: room.steps.findLast((step) => step.own === own)?.id ?? 'none' };
}

test.each([...games, ...starters])(
  '2: secret actions change nothing that a player or a spectator of $id is sent',
  (game) => {
    const reached = goalsOf(game, 'secrets');
    forRandomRooms(game, { seed: 2, runs: game.definition ? 4 : 10 }, (_room, random) => {
      const [plain, secretive] = [0, 1].map(() => sampleRoom(game, seeded(1).rollDie));
      const keepSecret = (tag, member, command) => {
        const { ok, news } = sent(secretive, tag, member, command);
        expect(news, command.type).toEqual(WATCHERS.map(() => ({ patch: [], log: [] })));
        if (ok) reached.add(command.type);
      };
      let secretRolls = 0;
      for (let step = 1; step <= 250; step++) {
        secretive.now += 1000;
        if (random.chance(0.4)) keepSecret(-step, ...secretMove(secretive, random));
        if (random.chance(0.05))
          for (const move of secretRoll(secretive, random)) keepSecret(-1000 - ++secretRolls, ...move);
        if (secretive.state.unseen.size > 0) reached.add('Will spent unseen');
        if (secretive.fight?.held?.length) reached.add('a turn in hand');

        const { member, command: drawn } = randomMove(plain, random);
        secretive.now = plain.now;
        // Whether a secret step has dropped the GM's redo is the GM's to know.
        if (drawn.type === 'redo' && member === 'gm') continue;
        const isUndo = drawn.type === 'undo' && member === 'gm';
        const [command, twin] = [plain, secretive].map((room) => (isUndo ? undoIn(room, drawn) : drawn));
        // Whoever takes a character over is rightly told what they have left.
        if (
          ['character.claim', 'character.assign'].includes(command.type) &&
          (secretive.state.unseen.has(command.characterId) ||
            [...secretive.state.prompts.values()].some(
              (each) => each.secret && each.characterId === command.characterId,
            ))
        )
          continue;
        // A push that is asked for beforehand is made only if it can be paid for.
        if ((command.check ?? command.action)?.push && secretive.state.unseen.size > 0) continue;
        const seen = sent(secretive, step, member, twin);
        // Whoever spent Will in secret knows that they have less, so their commands may fare differently.
        if (!seen.ok && ['dots.notEnoughWill', 'homebrew.cannotPay'].includes(seen.code)) continue;
        // The GM is told of a secret of their own that stands in the way of an undo.
        if (isUndo && seen.code === 'inTheWay') continue;
        const expected = sent(plain, step, member, command);
        expect([seen.refusal, seen.news], command.type).toEqual([expected.refusal, expected.news]);
      }
      for (const watcher of WATCHERS) expect(secretive.log(watcher)).toEqual(plain.log(watcher));
    });
    expect(
      reached.missing([
        'a turn in hand',
        ...(game.id === 'dots' ? ['Will spent unseen'] : []),
        'turn.pass',
        'enemies.add',
        'character.check',
        'character.notes',
        'chat.send',
        'undo',
        'token.move',
        'fog.reset',
        'scene.cast',
        'condition.add',
        'thing.save',
        'pin.add',
      ]),
    ).toEqual([]);
  },
);
