import * as z from 'zod';
import { intBetween } from '../core/schemas';

export const psiHouseSchema = z.strictObject({
  /** P9 */
  energyPerWisdom: intBetween(1, 10),
  /** P15 */
  tie: z.enum(['misses', 'hits']),
  /** P18 */
  weaponSkill: z.enum(['hitAndDamage', 'hitOnly']),
  /** P20 */
  extraSoak: intBetween(0, 10),
  /** P20 */
  leastDamage: intBetween(0, 10),
});
export type PsiHouse = z.infer<typeof psiHouseSchema>;

export const PSI_HOUSE: PsiHouse = {
  energyPerWisdom: 2,
  tie: 'misses',
  weaponSkill: 'hitAndDamage',
  extraSoak: 0,
  leastDamage: 0,
};
