import * as z from 'zod';
import { MAX_MODIFIER } from './dice';
import { isOneLine, type Label, MAX_NAME_LENGTH, MAX_REMARK_LENGTH, showsSomething } from './label';
import { ALWAYS } from './standing-orders';

// Ids become keys of plain objects, where that one name would set the prototype.
export const idSchema = z.string().regex(/^(?!__proto__$)[\w-]{1,64}$/);

/** One line of a user's text. */
export const lineSchema = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine(isOneLine, {
      message: 'must be one line of plain text',
      params: { refusal: 'notOneLine' },
    });

export const nameSchema = lineSchema(MAX_NAME_LENGTH).refine(showsSomething, {
  message: 'is empty',
  params: { refusal: 'nameNeeded' },
});

export const labelSchema: z.ZodType<Label> = z.union([
  nameSchema,
  z.strictObject({ en: nameSchema, ru: nameSchema }),
]);

export const intBetween = (min: number, max: number) => z.int().min(min).max(max);

/** A bonus or penalty that someone types in. */
export const modifierSchema = intBetween(-MAX_MODIFIER, MAX_MODIFIER);

/** A sentence or so: a user's, or one of ours in both languages. */
export const remarkSchema: z.ZodType<Label> = z.union([
  lineSchema(MAX_REMARK_LENGTH),
  z.strictObject({ en: lineSchema(MAX_REMARK_LENGTH), ru: lineSchema(MAX_REMARK_LENGTH) }),
]);

export const listOfDistinct = <Item>(item: z.ZodType<Item>, max: number, idOf: (item: Item) => string) =>
  z
    .array(item)
    .max(max)
    .refine((items) => new Set(items.map(idOf)).size === items.length, 'holds the same id twice');

export const ordersSchema = z.strictObject({ spendAt: intBetween(0, ALWAYS) });
