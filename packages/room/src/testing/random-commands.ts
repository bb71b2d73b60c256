import { RANDOM_PARTS } from './random-games';

/** For each command: how often it is tried, and how to make one up from what the sender sees. */
export const RANDOM_COMMANDS = {
  'chat.send': [2, ({ random }) => ({ text: random.pick(['Hello', 'Ёж <b>', 'a\u0000b\ud800']) })],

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
    ({ random, anyone }) => ({ characterId: anyone(), text: random.pick(['', 'Remember']) }),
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
    ({ random, game }) => ({ templateId: random.pick(game.enemyTemplates).id, count: random.int(1, 2) }),
  ],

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
    }),
  ],
  'prompt.answer': [16, (scene) => ({ promptId: scene.anyOf('prompts'), answer: scene.parts.answer(scene) })],
  'prompt.cancel': [2, ({ anyOf }) => ({ promptId: anyOf('prompts') })],

  'fight.start': [
    6,
    ({ random, view }) => ({
      mode: random.pick(['rolled', 'firstMove']),
      surprisedIds: random.some(Object.keys(view.characters)),
    }),
  ],
  'fight.end': [1, () => ({})],
  'fight.add': [
    2,
    ({ random, anyone }) => ({ characterId: anyone(), beforeId: random.pick([undefined, null, anyone()]) }),
  ],
  'fight.remove': [1, ({ anyone }) => ({ characterId: anyone() })],
  'fight.move': [
    3,
    ({ random, anyone }) => ({ characterId: anyone(), beforeId: random.pick([null, anyone()]) }),
  ],
  'fight.closeOrder': [1, () => ({})],
  'turn.claim': [3, ({ actorId }) => ({ characterId: actorId })],
  'turn.pass': [3, ({ actorId, turn }) => ({ characterId: actorId, turn: turn ?? 'none' })],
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
};

const WEIGHTED_TYPES = Object.entries(RANDOM_COMMANDS).flatMap(([type, [weight]]) =>
  Array(weight).fill(type),
);

/** A well-formed command that is often legal, and often not. */
export function randomCommand(random, game, view, type = random.pick(WEIGHTED_TYPES)) {
  const anyOf = (table) => (random.chance(0.97) && random.pick(Object.keys(view[table]))) || 'nobody';
  const anyone = () => anyOf('characters');
  const fight = view.fight.main;
  const actorId = (random.chance(0.85) && fight?.currentId) || anyone();
  const turn = random.chance(0.95) ? fight?.turn : 'stale';
  const scene = {
    random,
    game,
    view,
    parts: RANDOM_PARTS[game.id],
    anyOf,
    anyone,
    actorId,
    turn,
    sheet: view.sheets[actorId],
  };
  return { type, ...RANDOM_COMMANDS[type][1](scene) };
}
