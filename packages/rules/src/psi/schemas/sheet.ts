import * as z from 'zod';
import { idSchema, intBetween, labelSchema, listOfDistinct, modifierSchema } from '../../core/schemas';
import { ATTRIBUTES, MAX_ATTRIBUTE, MAX_COUNT, MAX_POWERS, MAX_SKILLS, MAX_STACKS, MAX_XP } from '../sheet';
import { gearSchema, lastingSchema, powerSchema, weaponSchema } from './gear';
import { skillSchema } from './skills';

export const attributeSchema = z.enum(ATTRIBUTES);

const stackSchema = z.strictObject({ gear: gearSchema, count: intBetween(1, MAX_COUNT) });
export type Stack = z.infer<typeof stackSchema>;

/** Gear and effects are held whole, so a sheet plays the same in a room with another catalogue. */
export const psiSheetSchema = z.strictObject({
  attributes: z.record(attributeSchema, intBetween(1, MAX_ATTRIBUTE)),
  skills: listOfDistinct(skillSchema, MAX_SKILLS, ({ id }) => id),
  inventory: listOfDistinct(stackSchema, MAX_STACKS, ({ gear }) => gear.id),
  /** The id of the one armour that is worn (P20). */
  worn: idSchema.nullable(),
  /** Only where the GM has edited it. */
  fist: weaponSchema.optional(),
  powers: listOfDistinct(powerSchema, MAX_POWERS, ({ id }) => id),
  /** All that was ever earned, in hundredths (P32). */
  xp: intBetween(0, MAX_XP),
  /** How many levels' choices have been made (P31). */
  advances: z.int().min(0),
});
export type PsiSheet = z.infer<typeof psiSheetSchema>;

const effectSchema = lastingSchema.extend({
  /** That of the item or psi effect which caused it. */
  id: idSchema,
  name: labelSchema,
  harmful: z.boolean(),
  /** Cast in its target's own turn, whose end does not count (P27). */
  fresh: z.boolean(),
});
export type TimedEffect = z.infer<typeof effectSchema>;

/** What the GM adds to a character's rolls until the fight ends, such as +2 to dodge for cover (P13). */
export const standingSchema = z.strictObject({ toHit: modifierSchema, toDodge: modifierSchema });

export const psiVitalsSchema = z.strictObject({
  health: z.int().min(0),
  energy: z.int().min(0),
  /** The id of the weapon in hand: the last one used. */
  wielded: idSchema,
  recharging: z.array(z.strictObject({ weaponId: idSchema, turns: z.int().min(1) })),
  effects: z.array(effectSchema),
  /** The once-a-fight effects that have landed in this fight. */
  suffered: z.array(idSchema),
  aiming: z.boolean(),
  standing: standingSchema,
  /** At 0 Health (P21): how many turns have passed, and what the GM has ruled. */
  down: z.strictObject({ turns: z.int().min(0), fate: z.enum(['open', 'spared', 'dead']) }).nullable(),
});
export type PsiVitals = z.infer<typeof psiVitalsSchema>;
