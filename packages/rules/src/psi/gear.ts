import * as z from 'zod';
import { idSchema, intBetween, labelSchema, modifierSchema } from '../core/schemas';
import { skillRefSchema } from './skills';

export const rangeSchema = z
  .strictObject({ min: intBetween(0, 200), max: intBetween(0, 200) })
  .refine(({ min, max }) => min <= max, 'has a minimum above its maximum');

const carried = {
  id: idSchema,
  name: labelSchema,
  /** In hundredths (P32). */
  weight: intBetween(0, 100_000),
};

export const weaponSchema = z.strictObject({
  kind: z.literal('weapon'),
  ...carried,
  melee: z.boolean(),
  damage: rangeSchema,
  toHit: modifierSchema,
  piercing: intBetween(0, 20),
  /** How many of its wielder's turns pass before it fires again. */
  recharge: intBetween(0, 10),
  skill: skillRefSchema.nullable(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const armourSchema = z.strictObject({
  kind: z.literal('armour'),
  ...carried,
  armour: intBetween(0, 50),
  toDodge: modifierSchema,
});
export type Armour = z.infer<typeof armourSchema>;

export const gearSchema = z.discriminatedUnion('kind', [weaponSchema, armourSchema]);
export type Gear = z.infer<typeof gearSchema>;
