import * as z from 'zod';
import { idSchema, intBetween, labelSchema } from '../core/schemas';
import { rangeSchema } from './gear';
import { ATTRIBUTES, attributeSchema } from './sheet';

const termSchema = z.strictObject({
  source: z.enum([...ATTRIBUTES, 'skill', 'gear', 'armour', 'modifier', 'house']),
  value: z.int(),
  name: labelSchema.optional(),
});
/** One number in a sum, and where it came from. */
export type Term = z.infer<typeof termSchema>;

const face = intBetween(1, 6);

// Throughout, null in place of a figure means that it is closed to the reader.
const rollSchema = z.strictObject({
  by: idSchema,
  die: face,
  terms: z.array(termSchema).nullable(),
  total: z.int().nullable(),
});
export type PsiRoll = z.infer<typeof rollSchema>;

const amountSchema = z.strictObject({
  die: face,
  working: z
    .strictObject({ range: rangeSchema, picked: z.int(), terms: z.array(termSchema), total: z.int() })
    .nullable(),
});
/** The second die: what it picked from a range, and what was added (P16). */
export type Amount = z.infer<typeof amountSchema>;

const blowSchema = z.strictObject({
  dodge: rollSchema,
  outcome: z.enum(['missed', 'stopped', 'wounded']),
  soak: z.array(termSchema).nullable(),
  dealt: z.int().nullable(),
});
/** How an attack went for one target. */
export type Blow = z.infer<typeof blowSchema>;

export const psiCardSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('check'),
    attribute: attributeSchema,
    roll: rollSchema,
    against: z.int().nullable(),
    passed: z.boolean().nullable(),
  }),
  z.strictObject({
    type: z.literal('attack'),
    name: labelSchema,
    roll: rollSchema,
    /** Absent when nobody was hit. */
    damage: amountSchema.optional(),
    blows: z.array(blowSchema),
  }),
]);
export type PsiCard = z.infer<typeof psiCardSchema>;

export function redactPsiCard(card: PsiCard, isClosed: (id: string) => boolean): PsiCard {
  const redact = (roll: PsiRoll): PsiRoll =>
    isClosed(roll.by) ? { ...roll, terms: null, total: null } : roll;
  const closed = isClosed(card.roll.by);
  switch (card.type) {
    case 'check':
      return { ...card, roll: redact(card.roll), against: closed ? null : card.against };
    case 'attack':
      return {
        ...card,
        roll: redact(card.roll),
        ...(closed && card.damage && { damage: { die: card.damage.die, working: null } }),
        blows: card.blows.map((blow) =>
          isClosed(blow.dodge.by) ? { ...blow, dodge: redact(blow.dodge), soak: null, dealt: null } : blow,
        ),
      };
  }
}
