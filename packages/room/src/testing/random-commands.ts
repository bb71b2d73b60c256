import { RANDOM_PARTS } from './random-games';

const CHAT = [
  'Hello',
  'Ёж <b>',
  'a\u0000b\ud800',
  '/me bows',
  '/w anna psst',
  '/help',
  '/r 2d6+1',
  '/r 2d',
  '/gmroll d20',
  '/blind 3d10!>=7',
];
const page = (random) => ({ title: random.pick(['Cellar', 'Roof']), text: 'Dark', pictureId: null });
const path = (random) => Array.from({ length: 8 }, () => random.int(0, 1100));
const arrival = (random) => ({
  count: random.int(1, 2),
  hidden: random.chance(0.25),
  grouped: random.chance(0.3),
});

/** For each command: how often it is tried, and how to make one up from what the sender sees. */
export const RANDOM_COMMANDS = {
  'chat.send': [
    4,
    ({ random, anyone }) => ({
      text: random.pick(CHAT),
      characterId: random.pick([undefined, undefined, anyone()]),
    }),
  ],
  'log.reveal': [
    2,
    ({ random, log }) => ({ entryId: random.pick(log().filter(({ secrecy }) => secrecy))?.id ?? 'none' }),
  ],
  undo: [
    2,
    ({ random, view }) => {
      const ids = Object.values(view.steps)
        .sort((a, b) => b.place - a.place)
        .map(({ id }) => id);
      return { stepId: ids[0] ?? 'none', toStepId: random.pick([undefined, random.pick(ids.slice(0, 3))]) };
    },
  ],

  'room.edit': [
    1,
    ({ random }) => ({ name: 'Renamed', paused: random.chance(0.15), locked: random.chance(0.5) }),
  ],
  'member.rename': [
    1,
    ({ random, anyOf }) => ({ memberId: anyOf('members'), name: random.pick(['Vera', 'gm']) }),
  ],
  'member.role': [
    1,
    ({ random }) => ({ memberId: random.pick(['gm', 'clara']), role: random.pick(['gm', 'player']) }),
  ],
  'member.remove': [1, ({ random }) => ({ memberId: random.pick(['gm', 'nobody', 'clara']) })],

  'character.pick': [1, ({ random, game }) => ({ templateId: random.pick(game.readyCharacters).id })],
  'character.create': [
    2,
    (scene) => {
      const { name, sheet } = scene.random.pick(scene.game.readyCharacters);
      return {
        character: { name, sheet: { ...sheet, ...scene.parts.edit(scene) }, notes: 'Born' },
        propose: true,
        side: scene.random.pick(['party', 'party', 'enemy']),
      };
    },
  ],
  'proposal.answer': [
    2,
    ({ random, view, anyOf }) => {
      const memberId = anyOf('proposals');
      return { memberId, proposalId: view.proposals[memberId]?.id ?? 'none', accept: random.chance(0.5) };
    },
  ],
  'proposal.withdraw': [1, () => ({})],
  'character.assign': [
    1,
    ({ random, anyone, anyOf }) => ({
      characterId: anyone(),
      memberId: random.pick([null, anyOf('members')]),
    }),
  ],
  'character.retire': [1, ({ random, anyone }) => ({ characterId: anyone(), retired: random.chance(0.4) })],
  'character.edit': [
    2,
    (scene) => ({
      characterId: scene.anyone(),
      ...scene.random.pick([{ name: 'Renamed' }, { sheet: scene.parts.edit(scene) }]),
    }),
  ],
  'character.notes': [
    1,
    ({ random, anyone }) => ({
      characterId: anyone(),
      text: random.pick(['', 'Remember']),
      secret: random.chance(0.5),
    }),
  ],
  'character.change': [
    8,
    (scene) => ({ characterId: scene.actorId, change: scene.parts.change(scene, scene.sheet) }),
  ],
  'character.claim': [2, ({ anyone }) => ({ characterId: anyone() })],
  'character.remove': [1, ({ anyone }) => ({ characterIds: [anyone()] })],
  'character.adjust': [
    4,
    ({ random, anyone, parts }) => ({
      characterId: anyone(),
      gauge: random.pick(parts.gauges),
      by: random.int(-9, 9),
    }),
  ],
  'character.open': [1, ({ random, anyone }) => ({ characterId: anyone(), open: random.chance(0.5) })],
  'character.habits': [1, (scene) => ({ characterId: scene.actorId, habits: scene.parts.habits(scene) })],
  'enemies.add': [
    2,
    ({ random, game }) => ({ templateId: random.pick(game.enemyTemplates).id, ...arrival(random) }),
  ],
  'character.hide': [2, ({ random, anyone }) => ({ characterIds: [anyone()], hidden: random.chance(0.5) })],
  'character.group': [
    2,
    ({ random, view }) => ({
      characterIds: [
        'nobody',
        ...Object.values(view.characters).flatMap(({ id, side }) => (side === 'enemy' ? id : [])),
      ].slice(-3),
      grouped: random.chance(0.7),
    }),
  ],
  'bestiary.save': [1, ({ anyone }) => ({ name: 'Pack', characterIds: [anyone(), anyone()] })],
  'bestiary.drop': [1, ({ random, anyOf }) => ({ entryId: anyOf('bestiary'), ...arrival(random), count: 1 })],
  'bestiary.remove': [1, ({ anyOf }) => ({ entryId: anyOf('bestiary') })],

  'character.check': [
    4,
    (scene) => ({
      characterId: scene.actorId,
      turn: scene.turn,
      check: scene.parts.check(scene, scene.sheet),
    }),
  ],
  'character.contest': [
    1,
    (scene) => ({
      characterId: scene.actorId,
      opponentId: scene.anyone(),
      check: scene.parts.check(scene, scene.sheet),
    }),
  ],
  'character.act': [
    24,
    (scene) => ({
      characterId: scene.actorId,
      turn: scene.turn,
      action: scene.parts.action(scene, scene.sheet),
      group: scene.random.chance(0.2),
    }),
  ],
  'rolls.request': [
    2,
    (scene) => ({
      characterIds: [scene.anyone(), scene.anyone()],
      check: scene.parts.check(scene),
      contest: scene.random.chance(0.3),
      secrecy: scene.random.pick([undefined, 'private', 'blind']),
    }),
  ],
  'prompt.answer': [
    16,
    (scene) => ({
      promptId: scene.anyOf('prompts'),
      answer: scene.parts.answer(scene),
      group: scene.random.chance(0.2),
    }),
  ],
  'prompt.cancel': [2, ({ random, anyOf }) => ({ promptId: anyOf('prompts'), group: random.chance(0.3) })],

  'fight.start': [
    6,
    ({ random, view }) => ({
      mode: random.pick(['rolled', 'firstMove']),
      surprisedIds: random.some(Object.keys(view.characters)),
    }),
  ],
  'fight.end': [1, () => ({})],
  'fight.add': [
    4,
    ({ random, anyone }) => ({ characterId: anyone(), beforeId: random.pick([undefined, null, anyone()]) }),
  ],
  'fight.remove': [2, ({ anyone }) => ({ characterId: anyone() })],
  'fight.move': [
    3,
    ({ random, anyone }) => ({ characterId: anyone(), beforeId: random.pick([null, anyone()]) }),
  ],
  'fight.closeOrder': [1, () => ({})],
  'turn.claim': [3, ({ actorId }) => ({ characterId: actorId })],
  'turn.pass': [
    3,
    ({ random, actorId, turn }) => ({
      characterId: actorId,
      turn: turn ?? 'none',
      group: random.chance(0.2),
    }),
  ],
  'turn.skip': [2, ({ turn }) => ({ turn: turn ?? 'none' })],

  'party.rest': [
    3,
    ({ random, anyone }) => ({
      kind: random.pick(['scene', 'night']),
      characterIds: [anyone(), anyone()],
      seriousIds: [anyone()],
    }),
  ],
  'party.award': [
    2,
    ({ random, anyone }) => ({
      characterIds: [anyone(), anyone()],
      hundredths: random.pick([170, 500, 1500, -300]),
    }),
  ],
  'house.set': [
    1,
    ({ random, game }) => {
      const { key, options, min } = random.pick(game.houseRules);
      return { key, value: options ? random.pick(options) : random.int(min, 3) };
    },
  ],
  'catalogue.save': [1, (scene) => ({ entry: scene.parts.entry(scene), secret: scene.random.chance(0.5) })],
  'catalogue.remove': [1, ({ anyOf }) => ({ entryId: anyOf('catalogue') })],

  'session.start': [1, () => ({ name: 'Evening' })],
  'session.end': [1, () => ({})],
  'scene.save': [
    1,
    ({ random, anyOf }) => ({
      sceneId: random.pick([undefined, undefined, anyOf('scenes')]),
      page: page(random),
    }),
  ],
  'scene.show': [
    1,
    ({ random, anyOf }) => ({ sceneId: random.pick([null, anyOf('scenes'), anyOf('scenes')]) }),
  ],
  'scene.remove': [1, ({ anyOf }) => ({ sceneId: anyOf('scenes') })],
  'map.blank': [
    1,
    ({ random, anyOf }) => ({
      sceneId: random.pick([undefined, anyOf('scenes')]),
      title: 'Field',
      columns: 16,
      rows: 12,
    }),
  ],
  'map.grid': [
    1,
    ({ random, anyOf }) => ({
      sceneId: anyOf('maps'),
      grid: { kind: random.pick(['square', 'hexRows', 'none']), size: 70, x: 0, y: 0, lines: true },
    }),
  ],
  'token.move': [
    4,
    ({ random, anyOf, anyone }) => ({
      sceneId: anyOf('maps'),
      moves: [{ characterId: anyone(), x: random.int(-50, 1200), y: random.int(0, 900) }],
    }),
  ],
  'token.resize': [1, ({ anyOf, anyone }) => ({ sceneId: anyOf('maps'), characterIds: [anyone()], size: 2 })],
  'token.remove': [1, ({ anyOf, anyone }) => ({ sceneId: anyOf('maps'), characterIds: [anyone()] })],
  'fog.paint': [
    2,
    ({ random, anyOf }) => ({
      sceneId: anyOf('maps'),
      stroke: { hides: random.chance(0.6), points: path(random), radius: random.pick([null, 200]) },
    }),
  ],
  'fog.reset': [1, ({ random, anyOf }) => ({ sceneId: anyOf('maps'), covered: random.chance(0.5) })],
  'drawing.add': [
    1,
    ({ random, anyOf }) => ({
      sceneId: anyOf('maps'),
      sketch: { kind: 'pen', ink: 'red', points: path(random) },
    }),
  ],
  'drawing.erase': [1, ({ anyOf }) => ({ sceneId: anyOf('maps'), drawingIds: [anyOf('drawings')] })],
  'handout.save': [
    1,
    ({ random, anyOf }) => ({
      handoutId: random.pick([undefined, undefined, anyOf('handouts')]),
      page: page(random),
    }),
  ],
  'handout.give': [
    1,
    ({ random, anyOf }) => ({ handoutId: anyOf('handouts'), to: random.pick(['all', ['anna']]) }),
  ],
  'handout.remove': [1, ({ anyOf }) => ({ handoutId: anyOf('handouts') })],
};

const WEIGHTED_TYPES = Object.entries(RANDOM_COMMANDS).flatMap(([type, [weight]]) =>
  Array(weight).fill(type),
);

/** A well-formed command that is often legal, and often not. */
export function randomCommand(random, { game, view, log = () => [] }, type = random.pick(WEIGHTED_TYPES)) {
  const anyOf = (table) => (random.chance(0.97) && random.pick(Object.keys(view[table]))) || 'nobody';
  const anyone = () => anyOf('characters');
  const fight = view.fight.main;
  const actorId = (random.chance(0.85) && fight?.currentId) || anyone();
  const turn = random.chance(0.95) ? fight?.turn : 'stale';
  const scene = {
    random,
    game,
    view,
    log,
    parts: RANDOM_PARTS[game.id],
    anyOf,
    anyone,
    actorId,
    turn,
    sheet: view.sheets[actorId],
  };
  return { type, ...RANDOM_COMMANDS[type][1](scene) };
}
