import * as z from 'zod';
import { idSchema, intBetween, modifierSchema } from '../core/schemas';
import { MAX_GAUGE, MAX_SPECIALISATIONS, skillSchema } from './sheet';

const specialisations = z.array(idSchema).max(MAX_SPECIALISATIONS);
const effort = {
  modifier: modifierSchema.default(0),
  /** How many ♦ to spend (D12). */
  will: intBetween(0, MAX_GAUGE).default(0),
};

export const dotsCheckSchema = z.strictObject({
  skill: skillSchema,
  specialisations: specialisations.default([]),
  ...effort,
});
/** All that a player says about one roll. */
export type DotsCheck = z.infer<typeof dotsCheckSchema>;

const attackSchema = dotsCheckSchema.extend({
  type: z.literal('attack'),
  targetId: idSchema,
  skill: skillSchema.default('ferocity'),
});
export type DotsAttack = z.infer<typeof attackSchema>;

export const dotsActionSchema = z.discriminatedUnion('type', [attackSchema]);
export type DotsAction = z.infer<typeof dotsActionSchema>;

/** With no skill named, the defender's usual defence applies (D22). */
export const dotsAnswerSchema = z.strictObject({
  skill: skillSchema.optional(),
  specialisations: specialisations.optional(),
  ...effort,
});
export type DotsAnswer = z.infer<typeof dotsAnswerSchema>;
