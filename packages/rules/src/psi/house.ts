import type { HouseRule } from '../core/game';

import type { PsiHouse } from './schemas/house';

export type * from './schemas/house';

/** Each switch's options. */
export const CHOICES = {
  overload: ['slows', 'warns'],
  tie: ['misses', 'hits'],
  weaponSkill: ['hitAndDamage', 'hitOnly'],
  atZero: ['down', 'dead'],
  gear: ['fromGm', 'free'],
} as const;

export const MAX_HOUSE_NUMBER = 10;

export const PSI_HOUSE: PsiHouse = {
  overload: 'slows',
  energyPerWisdom: 2,
  tie: 'misses',
  weaponSkill: 'hitAndDamage',
  extraSoak: 0,
  leastDamage: 0,
  atZero: 'down',
  gear: 'fromGm',
};

const choice = (rule: string, key: keyof typeof CHOICES): HouseRule => ({
  key,
  rule,
  options: CHOICES[key],
});

export const PSI_HOUSE_RULES: HouseRule[] = [
  choice('P5', 'overload'),
  { key: 'energyPerWisdom', rule: 'P9', min: 1, max: MAX_HOUSE_NUMBER },
  choice('P15', 'tie'),
  choice('P18', 'weaponSkill'),
  { key: 'extraSoak', rule: 'P20', min: 0, max: MAX_HOUSE_NUMBER },
  { key: 'leastDamage', rule: 'P20', min: 0, max: MAX_HOUSE_NUMBER },
  choice('P21', 'atZero'),
  choice('P28', 'gear'),
];
