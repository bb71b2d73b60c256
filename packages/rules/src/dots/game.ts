import type { Game } from '../core/game';
import { declareAttack, resolveAttack } from './attack';
import { dotsCardSchema, redactDotsCard } from './cards';
import { makeCheck } from './check';
import { DOTS_HOUSE, dotsHouseSchema } from './house';
import { dotsActionSchema, dotsAnswerSchema, dotsCheckSchema } from './moves';
import { SIDES } from './pool';
import { type Approach, dotsHabitsSchema, dotsSheetSchema, dotsVitalsSchema } from './sheet';
import { DOTS_ENEMIES, DOTS_READY } from './templates';
import type { Dots } from './types';

export const dotsGame: Game<Dots> = {
  id: 'dots',
  schemas: {
    sheet: dotsSheetSchema,
    vitals: dotsVitalsSchema,
    habits: dotsHabitsSchema,
    house: dotsHouseSchema,
    action: dotsActionSchema,
    check: dotsCheckSchema,
    answer: dotsAnswerSchema,
    card: dotsCardSchema,
  },
  defaultHouse: DOTS_HOUSE,
  defaultOrder: 'rolled',
  readyCharacters: DOTS_READY,
  enemyTemplates: DOTS_ENEMIES,
  sample: {
    name: { en: 'Trouble at the ford', ru: 'Стычка у брода' },
    party: ['greta', 'jan', 'mirra'],
    enemies: ['mook', 'mook', 'leader'],
  },

  fresh({ health, will, specialisations }) {
    const weapons = specialisations.filter(({ skill }) => skill === 'ferocity').map(({ id }) => id);
    const usual: Approach = { skill: 'ferocity', specialisations: weapons };
    return { vitals: { health, will, lastAttack: usual }, habits: { defence: usual, autoDefend: false } };
  },
  gauges: ({ sheet, vitals }) => [
    { id: 'health', value: vitals.health, max: sheet.health },
    { id: 'will', value: vitals.will, max: sheet.will },
  ],
  setGauge: (vitals, gaugeId, value) => ({ ...vitals, [gaugeId]: value }),
  rollInitiative: (table, id) => ({
    die: table.rollDie(SIDES),
    sides: SIDES,
    trait: table.figure(id).sheet.skills.ferocity,
  }),

  check: makeCheck,
  declare: declareAttack,
  act: resolveAttack,
  redact: redactDotsCard,
};
