import * as z from 'zod';
import type { HouseRule } from '../core/game';

const choices = {
  specialisations: z.enum(['best', 'all']),
  addedDice: z.enum(['chain', 'once']),
  willPerRoll: z.enum(['one', 'any']),
  whoIsHurt: z.enum(['loser', 'defender']),
  wound: z.enum(['one', 'margin']),
  tie: z.enum(['nobody', 'defender', 'both']),
  highDots: z.enum(['granted', 'bought']),
};

export const dotsHouseSchema = z.strictObject(choices);
export type DotsHouse = z.infer<typeof dotsHouseSchema>;

export const DOTS_HOUSE: DotsHouse = {
  specialisations: 'best',
  addedDice: 'chain',
  willPerRoll: 'one',
  whoIsHurt: 'loser',
  wound: 'one',
  tie: 'nobody',
  highDots: 'granted',
};

const rule = (number: string, key: keyof DotsHouse): HouseRule => ({
  key,
  rule: number,
  options: choices[key].options,
});

export const DOTS_HOUSE_RULES = [
  rule('D5', 'specialisations'),
  rule('D11', 'addedDice'),
  rule('D13', 'willPerRoll'),
  rule('D23', 'whoIsHurt'),
  rule('D24', 'wound'),
  rule('D25', 'tie'),
  rule('D36', 'highDots'),
];
