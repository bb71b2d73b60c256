import * as z from 'zod';
import type { Game } from '../core/game';
import { declareAttack, resolveAttack } from './attack';
import { psiCardSchema, redactPsiCard } from './cards';
import { makeCheck } from './check';
import { maxEnergy, maxHealth, weaponsOf } from './derived';
import { PSI_HOUSE, psiHouseSchema } from './house';
import { psiActionSchema, psiCheckSchema } from './moves';
import { SIDES } from './range';
import { psiSheetSchema, psiVitalsSchema } from './sheet';
import { FIST } from './starter-gear';
import { PSI_ENEMIES, PSI_READY } from './templates';
import { attributeTerms, totalOf } from './terms';
import type { Psi } from './types';

export const psiGame: Game<Psi> = {
  id: 'psi',
  schemas: {
    sheet: psiSheetSchema,
    vitals: psiVitalsSchema,
    habits: z.strictObject({}),
    house: psiHouseSchema,
    action: psiActionSchema,
    check: psiCheckSchema,
    answer: z.strictObject({}),
    card: psiCardSchema,
  },
  defaultHouse: PSI_HOUSE,
  defaultOrder: 'firstMove',
  readyCharacters: PSI_READY,
  enemyTemplates: PSI_ENEMIES,
  sample: {
    name: { en: 'Shoot-out in dock nine', ru: 'Перестрелка в девятом доке' },
    party: ['vera', 'bogdan', 'lina'],
    enemies: ['thug', 'thug', 'guard'],
  },

  fresh: (sheet, house) => ({
    vitals: {
      health: maxHealth(sheet),
      energy: maxEnergy(sheet, house),
      wielded: (weaponsOf(sheet)[0] ?? FIST).id,
      recharging: [],
    },
    habits: {},
  }),
  gauges: ({ sheet, vitals }, house) => [
    { id: 'health', value: vitals.health, max: maxHealth(sheet) },
    { id: 'energy', value: vitals.energy, max: maxEnergy(sheet, house) },
  ],
  setGauge: (vitals, gaugeId, value) => ({ ...vitals, [gaugeId]: value }),
  rollInitiative: (table, id) => ({
    die: table.rollDie(SIDES),
    sides: SIDES,
    trait: totalOf(attributeTerms(table.figure(id), 'reaction')),
  }),

  check: makeCheck,
  declare: declareAttack,
  act: resolveAttack,
  turnEnded(table, id) {
    const { vitals } = table.figure(id);
    const recharging = vitals.recharging
      .map((each) => ({ ...each, turns: each.turns - 1 }))
      .filter(({ turns }) => turns > 0);
    table.update(id, { vitals: { ...vitals, recharging } });
  },
  fightEnded: (table, id) => table.update(id, { vitals: { ...table.figure(id).vitals, recharging: [] } }),
  redact: redactPsiCard,
};
