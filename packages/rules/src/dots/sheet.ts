import * as z from 'zod';
import { idSchema, intBetween, labelSchema } from '../core/schemas';

/** D1. */
export const SKILLS = [
  'ferocity',
  'spirit',
  'sociability',
  'intimidation',
  'manipulation',
  'reason',
  'knowhow',
] as const;
export type Skill = (typeof SKILLS)[number];
export const skillSchema = z.enum(SKILLS);

export const MAX_DOTS = 7;
export const MAX_GAUGE = 30;
export const MAX_SPECIALISATIONS = 30;

export const specialisationSchema = z.strictObject({
  id: idSchema,
  skill: skillSchema,
  name: labelSchema,
  /** 1 for a specialisation, 2 for an expertise, 3 for mastery (D4). */
  dice: intBetween(1, 3),
});
export type Specialisation = z.infer<typeof specialisationSchema>;

export const dotsSheetSchema = z.strictObject({
  skills: z.record(skillSchema, intBetween(0, MAX_DOTS)),
  specialisations: z.array(specialisationSchema).max(MAX_SPECIALISATIONS),
  health: intBetween(1, MAX_GAUGE),
  will: intBetween(0, MAX_GAUGE),
});
export type DotsSheet = z.infer<typeof dotsSheetSchema>;

/** A skill and the specialisations that the player says fit (D5). */
export const approachSchema = z.strictObject({
  skill: skillSchema,
  specialisations: z.array(idSchema).max(MAX_SPECIALISATIONS),
});
export type Approach = z.infer<typeof approachSchema>;

export const dotsVitalsSchema = z.strictObject({
  health: intBetween(0, MAX_GAUGE),
  will: intBetween(0, MAX_GAUGE),
  /** Offered again for the next attack. */
  lastAttack: approachSchema,
});
export type DotsVitals = z.infer<typeof dotsVitalsSchema>;

export const dotsHabitsSchema = z.strictObject({
  /** D22. */
  defence: approachSchema,
  /** D26. */
  autoDefend: z.boolean(),
});
export type DotsHabits = z.infer<typeof dotsHabitsSchema>;

/** A value for every skill. */
export const skillsWith = <Value>(value: (skill: Skill) => Value): Record<Skill, Value> =>
  Object.fromEntries(SKILLS.map((skill) => [skill, value(skill)])) as Record<Skill, Value>;
