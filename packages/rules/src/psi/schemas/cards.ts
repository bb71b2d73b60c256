import * as z from 'zod';
import { idSchema, intBetween, labelSchema, remarkSchema } from '../../core/schemas';
import { OTHER_SOURCES } from '../cards';
import { ATTRIBUTES } from '../sheet';
import { rangeSchema } from './gear';
import { attributeSchema, standingSchema } from './sheet';

const termSchema = z.strictObject({
  source: z.enum([...ATTRIBUTES, ...OTHER_SOURCES]),
  value: z.int(),
  name: labelSchema.optional(),
});
/** One number in a sum, and where it came from. */
export type Term = z.infer<typeof termSchema>;

const face = intBetween(1, 6);

// Throughout, null in place of a figure means that it is closed to the reader.
const rollSchema = z.strictObject({
  by: idSchema,
  /** Absent for the dodge of someone who is surprised (P22). */
  die: face.optional(),
  terms: z.array(termSchema).nullable(),
  total: z.int().nullable(),
});
export type PsiRoll = z.infer<typeof rollSchema>;

const amountSchema = z.strictObject({
  of: z.enum(['damage', 'heal', 'energy']),
  die: face,
  working: z
    .strictObject({ range: rangeSchema, picked: z.int(), terms: z.array(termSchema), total: z.int() })
    .nullable(),
});
/** The second die: what it picked from a range, and what was added (P16). */
export type Amount = z.infer<typeof amountSchema>;

const blowSchema = z.strictObject({
  targetId: idSchema,
  /** Absent for an ally, who needs no roll (P25). */
  dodge: rollSchema.optional(),
  outcome: z.enum([
    'missed',
    'stopped',
    'wounded',
    'healed',
    'energised',
    'affected',
    'cleansed',
    'narrated',
  ]),
  soak: z.array(termSchema).nullable().optional(),
  /** The damage, healing or energy that got through, or the turns that an effect lasts. */
  dealt: z.int().nullable().optional(),
  /** The effect that was cleansed. */
  ended: labelSchema.optional(),
});
/** How an action went for one target. */
export type Blow = z.infer<typeof blowSchema>;

const checkRoll = { attribute: attributeSchema, roll: rollSchema };

export const psiCardSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('check'),
    ...checkRoll,
    against: z.int().nullable(),
    passed: z.boolean().nullable(),
  }),
  z.strictObject({
    type: z.literal('contest'),
    sides: z.array(z.strictObject(checkRoll)).length(2),
    winnerId: idSchema.nullable(),
  }),
  z.strictObject({
    type: z.enum(['attack', 'psi', 'item']),
    by: idSchema,
    name: labelSchema,
    note: remarkSchema.optional(),
    /** Absent when nobody had to be hit. */
    roll: rollSchema.optional(),
    /** Absent when nobody was hit, or there is no range. */
    amount: amountSchema.optional(),
    blows: z.array(blowSchema),
  }),
]);
export type PsiCard = z.infer<typeof psiCardSchema>;
export const psiNoteSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['took', 'dropped', 'gave', 'wore', 'tookOff', 'wielded']),
    name: labelSchema,
    count: z.int(),
  }),
  z.strictObject({ type: z.enum(['aimed', 'died', 'spared', 'lostTurn']) }),
  z.strictObject({ type: z.literal('effectEnded'), name: labelSchema }),
  standingSchema.extend({ type: z.literal('standing') }),
  z.strictObject({
    type: z.literal('advanced'),
    skill: labelSchema,
    rank: z.int(),
    power: labelSchema.optional(),
  }),
]);
export type PsiNote = z.infer<typeof psiNoteSchema>;
