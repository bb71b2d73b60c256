import * as z from 'zod';

export const dotsHouseSchema = z.strictObject({
  /** D5 */
  specialisations: z.enum(['best', 'all']),
  /** D11 */
  addedDice: z.enum(['chain', 'once']),
  /** D13 */
  willPerRoll: z.enum(['one', 'any']),
  /** D23 */
  whoIsHurt: z.enum(['loser', 'defender']),
  /** D24 */
  wound: z.enum(['one', 'margin']),
  /** D25 */
  tie: z.enum(['nobody', 'defender', 'both']),
});
export type DotsHouse = z.infer<typeof dotsHouseSchema>;

export const DOTS_HOUSE: DotsHouse = {
  specialisations: 'best',
  addedDice: 'chain',
  willPerRoll: 'one',
  whoIsHurt: 'loser',
  wound: 'one',
  tie: 'nobody',
};
