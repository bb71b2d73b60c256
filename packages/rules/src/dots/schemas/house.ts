import * as z from 'zod';
import { CHOICES } from '../house';

export const dotsHouseSchema = z.strictObject({
  specialisations: z.enum(CHOICES.specialisations),
  addedDice: z.enum(CHOICES.addedDice),
  willPerRoll: z.enum(CHOICES.willPerRoll),
  whoIsHurt: z.enum(CHOICES.whoIsHurt),
  wound: z.enum(CHOICES.wound),
  tie: z.enum(CHOICES.tie),
  highDots: z.enum(CHOICES.highDots),
});
export type DotsHouse = z.infer<typeof dotsHouseSchema>;
