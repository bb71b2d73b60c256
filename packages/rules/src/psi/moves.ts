import * as z from 'zod';
import { idSchema, intBetween, modifierSchema } from '../core/schemas';
import { attributeSchema } from './sheet';

/** P11. */
export const SUGGESTED_NUMBERS = [10, 12, 14, 16, 18, 20] as const;
export const MAX_NUMBER = 99;

export const psiCheckSchema = z.strictObject({
  attribute: attributeSchema,
  skillId: idSchema.nullable().default(null),
  modifier: modifierSchema.default(0),
  /** The GM's number. With none, the card gives the total and the GM judges it. */
  against: intBetween(1, MAX_NUMBER).nullable().default(null),
});
export type PsiCheck = z.infer<typeof psiCheckSchema>;

const attackSchema = z.strictObject({
  type: z.literal('attack'),
  targetId: idSchema,
  /** The weapon in hand unless one is named. */
  weaponId: idSchema.optional(),
});
export type PsiAttack = z.infer<typeof attackSchema>;

export const psiActionSchema = z.discriminatedUnion('type', [attackSchema]);
export type PsiAction = z.infer<typeof psiActionSchema>;
