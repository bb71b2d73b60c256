import type { HouseRule } from '../core/game';

import type { DotsHouse } from './schemas/house';

export type * from './schemas/house';

/** Each switch's options. */
export const CHOICES = {
  specialisations: ['best', 'all'],
  addedDice: ['chain', 'once'],
  willPerRoll: ['one', 'any'],
  whoIsHurt: ['loser', 'defender'],
  wound: ['one', 'margin'],
  tie: ['nobody', 'defender', 'both'],
  highDots: ['granted', 'bought'],
} as const;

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
  options: CHOICES[key],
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
