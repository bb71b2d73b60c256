import * as z from 'zod';
import {
  idSchema,
  intBetween,
  labelSchema,
  lineSchema,
  listOfDistinct,
  MAX_REMARK_LENGTH,
  nameSchema,
} from '../core/schemas';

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
export const MAX_AFFLICTIONS = 30;
export const MAX_PENALTY = 9;
export const MAX_XP = 100_000;
/** The sheet keeps this many lines. The log keeps them all. */
export const LEDGER_LINES = 200;
/** D27. */
export const MAX_HELP = 3;

export const specialisationSchema = z.strictObject({
  id: idSchema,
  skill: skillSchema,
  name: labelSchema,
  /** 1 for a specialisation, 2 for an expertise, 3 for mastery (D4). */
  dice: intBetween(1, 3),
});
export type Specialisation = z.infer<typeof specialisationSchema>;

/** What an injury or a curse can lower (D8). */
export const PENALISED = [...SKILLS, 'health', 'will'] as const;
export type Penalised = (typeof PENALISED)[number];

/** D9. */
export const afflictionSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(['injury', 'curse']),
  penalties: z.partialRecord(z.enum(PENALISED), intBetween(1, MAX_PENALTY)),
  cure: lineSchema(MAX_REMARK_LENGTH),
});
export type Affliction = z.infer<typeof afflictionSchema>;

/** One step of advancement, as it came out. */
export const gainSchema = z.discriminatedUnion('what', [
  z.strictObject({ what: z.literal('skill'), skill: skillSchema, dots: intBetween(1, MAX_DOTS) }),
  z.strictObject({ what: z.literal('specialisation'), name: labelSchema, dice: intBetween(1, 3) }),
  z.strictObject({ what: z.enum(['health', 'will']) }),
]);
export type Gain = z.infer<typeof gainSchema>;

const ledgerLineSchema = z.union([
  z.strictObject({ xp: z.int(), reason: lineSchema(MAX_REMARK_LENGTH) }),
  z.strictObject({ xp: z.int(), gain: gainSchema }),
]);
export type LedgerLine = z.infer<typeof ledgerLineSchema>;

export const dotsSheetSchema = z.strictObject({
  skills: z.record(skillSchema, intBetween(0, MAX_DOTS)),
  specialisations: listOfDistinct(specialisationSchema, MAX_SPECIALISATIONS, ({ id }) => id),
  /** Before any affliction. */
  health: intBetween(1, MAX_GAUGE),
  will: intBetween(0, MAX_GAUGE),
  afflictions: listOfDistinct(afflictionSchema, MAX_AFFLICTIONS, ({ id }) => id),
  /** Unspent. */
  xp: intBetween(0, MAX_XP),
  ledger: z.array(ledgerLineSchema).max(LEDGER_LINES),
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
  /** Dice that allies have lent to the next roll (D27). */
  help: intBetween(0, MAX_HELP),
  /** The GM has marked the next attack "no reply" (D23). */
  noReply: z.boolean(),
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

/** No dots yet, and five each of Health and Will (D6). */
export const blankSheet = (): DotsSheet => ({
  skills: skillsWith(() => 0),
  specialisations: [],
  health: 5,
  will: 5,
  afflictions: [],
  xp: 0,
  ledger: [],
});
