import * as z from 'zod';
import { idSchema, intBetween } from '../core/schemas';
import { gearSchema } from './gear';
import { skillSchema } from './skills';

/** P1. */
export const ATTRIBUTES = [
  'strength',
  'reaction',
  'flexibility',
  'toughness',
  'perception',
  'intellect',
  'wisdom',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export const attributeSchema = z.enum(ATTRIBUTES);

export const MAX_ATTRIBUTE = 30;

export const psiSheetSchema = z.strictObject({
  attributes: z.record(attributeSchema, intBetween(1, MAX_ATTRIBUTE)),
  skills: z.array(skillSchema).max(60),
  /** Each thing is held whole, so a sheet needs no catalogue to be played. */
  inventory: z.array(z.strictObject({ gear: gearSchema, count: intBetween(1, 999) })).max(100),
  /** The id of the one armour that is worn (P20). */
  worn: idSchema.nullable(),
});
export type PsiSheet = z.infer<typeof psiSheetSchema>;

export const psiVitalsSchema = z.strictObject({
  health: z.int().min(0),
  energy: z.int().min(0),
  /** The id of the weapon in hand: the last one used. */
  wielded: idSchema,
  recharging: z.array(z.strictObject({ weaponId: idSchema, turns: z.int().min(1) })),
});
export type PsiVitals = z.infer<typeof psiVitalsSchema>;

/** A value for every attribute. */
export const attributesWith = (value: (attribute: Attribute) => number): Record<Attribute, number> =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, value(attribute)])) as Record<
    Attribute,
    number
  >;
