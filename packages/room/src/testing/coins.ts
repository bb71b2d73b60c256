import { type Game, idSchema, intBetween, patchVitals, refuse } from '@volya/rules/core';
import * as z from 'zod';

// A whole game, for tests only. A character has some coins and three lives. To do anything they toss their coins and count heads.

const nothing = z.strictObject({});
const toss = z.strictObject({ by: idSchema, faces: z.array(intBetween(1, 2)).nullable(), heads: z.int() });

const schemas = {
  sheet: z.strictObject({ coins: intBetween(1, 9), xp: z.int().default(0) }),
  vitals: z.strictObject({ lives: intBetween(0, 3) }),
  habits: nothing,
  house: nothing,
  action: z.strictObject({ targetId: idSchema }),
  check: nothing,
  answer: nothing,
  change: z.never(),
  card: z.strictObject({ tosses: z.array(toss) }),
  note: z.never(),
  entry: z.never(),
};

type Coins = { [Part in keyof typeof schemas]: z.infer<(typeof schemas)[Part]> };

function tossFor(table, by) {
  const faces = Array.from({ length: table.figure(by).sheet.coins }, () => table.rollDie(2));
  return { by, faces, heads: faces.filter((face) => face === 2).length };
}

const template = (id, coins) => ({ id, name: id, blurb: `${coins} coins`, sheet: { coins, xp: 0 } });

export const coinsGame: Game<Coins> = {
  id: 'coins',
  schemas,
  defaultHouse: {},
  houseRules: [],
  defaultOrder: 'rolled',
  readyCharacters: [template('Gambler', 3)],
  enemyTemplates: [template('Beggar', 2)],
  catalogue: [],
  sample: { name: 'Heads or tails', party: ['Gambler'], enemies: ['Beggar'] },

  brokenLimits: () => [],
  fresh: () => ({ vitals: { lives: 3 }, habits: {} }),
  gauges: ({ vitals }) => [{ id: 'health', value: vitals.lives, max: 3 }],
  setGauge: (_vitals, _gaugeId, lives) => ({ lives }),
  marks: () => [],
  change: () => refuse('noChange'),
  hasSeriousWounds: false,
  rested: () => ({ lives: 3 }),
  xpStep: 100,
  awarded: (sheet, hundredths) => ({ ...sheet, xp: sheet.xp + hundredths / 100 }),

  vetCheck() {},
  check: (table, id) => table.tell({ tosses: [tossFor(table, id)] }, [id]),
  contest: (table, first, second) =>
    table.tell({ tosses: [tossFor(table, first.id), tossFor(table, second.id)] }, [first.id, second.id]),
  subjectOf: (check) => check,
  asAsked: (asked) => asked,

  tactics: { action: (_table, _id, { foeIds: [targetId] }) => ({ targetId }) },
  rollInitiative: (table, id) => ({ die: table.rollDie(2), sides: 2, trait: table.figure(id).sheet.coins }),
  declare(table, actorId, { targetId }) {
    table.foe(targetId, actorId);
    return null;
  },
  act(table, actorId, { targetId }) {
    const [attack, defence] = [tossFor(table, actorId), tossFor(table, targetId)];
    if (attack.heads > defence.heads)
      patchVitals(table, targetId, { lives: table.figure(targetId).vitals.lives - 1 });
    table.tell({ tosses: [attack, defence] }, [actorId, targetId]);
  },
  // How many coins an enemy tossed would give its sheet away.
  redact: ({ tosses }, isClosed) => ({
    tosses: tosses.map((each) => (isClosed(each.by) ? { ...each, faces: null } : each)),
  }),

  die: { sides: 2, successFrom: 2 },
  spentGauge: 'none',
  diceOf: ({ tosses }) => tosses.map(({ by, faces }) => ({ by, faces: faces ?? [] })),
  dealerOf: ({ tosses }) => tosses[0].by,
};
