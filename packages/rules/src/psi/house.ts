import * as z from 'zod';
import type { HouseRule } from '../core/game';
import { intBetween } from '../core/schemas';

const choices = {
  overload: z.enum(['slows', 'warns']),
  tie: z.enum(['misses', 'hits']),
  weaponSkill: z.enum(['hitAndDamage', 'hitOnly']),
  atZero: z.enum(['down', 'dead']),
};
const MAX = 10;

export const psiHouseSchema = z.strictObject({
  ...choices,
  energyPerWisdom: intBetween(1, MAX),
  extraSoak: intBetween(0, MAX),
  leastDamage: intBetween(0, MAX),
});
export type PsiHouse = z.infer<typeof psiHouseSchema>;

export const PSI_HOUSE: PsiHouse = {
  overload: 'slows',
  energyPerWisdom: 2,
  tie: 'misses',
  weaponSkill: 'hitAndDamage',
  extraSoak: 0,
  leastDamage: 0,
  atZero: 'down',
};

const choice = (rule: string, key: keyof typeof choices): HouseRule => ({
  key,
  rule,
  options: choices[key].options,
});

export const PSI_HOUSE_RULES: HouseRule[] = [
  choice('P5', 'overload'),
  { key: 'energyPerWisdom', rule: 'P9', min: 1, max: MAX },
  choice('P15', 'tie'),
  choice('P18', 'weaponSkill'),
  { key: 'extraSoak', rule: 'P20', min: 0, max: MAX },
  { key: 'leastDamage', rule: 'P20', min: 0, max: MAX },
  choice('P21', 'atZero'),
];
