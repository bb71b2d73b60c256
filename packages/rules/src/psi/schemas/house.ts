import * as z from 'zod';
import { intBetween } from '../../core/schemas';

import { CHOICES, MAX } from '../house';

export const psiHouseSchema = z.strictObject({
  overload: z.enum(CHOICES.overload),
  tie: z.enum(CHOICES.tie),
  weaponSkill: z.enum(CHOICES.weaponSkill),
  atZero: z.enum(CHOICES.atZero),
  energyPerWisdom: intBetween(1, MAX),
  extraSoak: intBetween(0, MAX),
  leastDamage: intBetween(0, MAX),
});
export type PsiHouse = z.infer<typeof psiHouseSchema>;
