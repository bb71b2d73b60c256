import * as z from 'zod';
import {
  idSchema,
  intBetween,
  labelSchema,
  listOfDistinct,
  ordersSchema,
  remarkSchema,
} from '../core/schemas';
import { diceGroupSchema } from '../notation/schema';
import { GAME_LIMITS as MOST } from './file/limits';

// None of these depends on a game's rules, so what was stored under one version of them fits under any other.

const id = z.string().regex(/^[\w-]{1,64}$/);
const tableOf = <Value extends z.ZodType>(value: Value, max: number) =>
  z.record(idSchema, value).refine((table) => Object.keys(table).length <= max, `has over ${max} entries`);

const valueSchema = z.union([intBetween(-MOST.figure, MOST.figure), z.boolean(), remarkSchema]);

const listing = z.strictObject({
  id: idSchema,
  name: labelSchema,
  note: remarkSchema.default(''),
  list: id,
  values: tableOf(valueSchema, MOST.itemFields).default({}),
  secret: z.literal(true).optional(),
});

const sheet = z.strictObject({
  values: tableOf(valueSchema, MOST.sections * MOST.fields).default({}),
  items: listOfDistinct(
    z.strictObject({ item: listing, count: intBetween(1, MOST.count) }),
    MOST.held,
    ({ item }) => item.id,
  ).default([]),
  xp: intBetween(0, MOST.figure).default(0),
});

/** By a pick's id: the id of a field, an item or an option, or a number. An empty text is no item. */
const choices = tableOf(z.union([z.string().max(64), z.int()]), 2 * MOST.picks);
const picks = choices.default({});
const flag = z.literal(true).optional();

const check = z.strictObject({
  /** With none, the game's first. */
  roll: id.optional(),
  picks,
  /** It is pushed at once, if it fails. */
  push: z.boolean().optional(),
  /** A request in its own words, which outlive the rule. */
  says: z
    .array(z.strictObject({ name: labelSchema, value: z.int().optional(), toBeat: flag }))
    .max(MOST.picks + 1)
    .optional(),
});

const action = z.strictObject({
  /** The action's id. */
  type: id,
  targetId: idSchema.optional(),
  targetIds: z.array(idSchema).max(MOST.targets).optional(),
  picks,
  push: z.boolean().optional(),
});

/** The rest of its keys are gauges. */
const vitals = z
  .object({
    'last-action': z.strictObject({ type: id, picks: choices }).optional(),
    /** The latest roll, while it may still be pushed: the faces that fell, and the values that it read. */
    'last-roll': z
      .strictObject({
        id: idSchema,
        check,
        faces: z.array(z.int().min(1)).max(1000),
        values: z.array(z.tuple([z.string().max(80), z.int()])).max(MOST.formula),
      })
      .optional(),
  })
  .catchall(intBetween(0, MOST.figure))
  .refine((all) => Object.keys(all).length <= MOST.gauges + 2, 'has too many gauges');

const thrown = z.strictObject({
  /** Each is null where it would give a closed enemy away. */
  groups: z.array(diceGroupSchema).nullable(),
  total: z.int().nullable(),
  /** An earlier card has these dice too, so a summary does not count them. */
  again: flag,
  /** Which of `groups` and `total` would give a closed enemy away. */
  tells: z.enum(['dice', 'total', 'both']).optional(),
});

const rolled = z.strictObject({
  by: idSchema,
  /** The skill, the item and the option that were picked. */
  picked: z.array(labelSchema),
  sources: z
    .array(z.strictObject({ name: labelSchema, value: z.int(), look: z.enum(['die', 'tick']).optional() }))
    .nullable(),
  first: thrown,
  pushed: thrown.extend({ name: labelSchema }).optional(),
});

/** A figure, with the characters whose sheets it came from, and those whose sheets chose its dice. */
const worked = z.strictObject({
  value: z.int().nullable(),
  groups: z.array(diceGroupSchema).optional(),
  from: z.array(idSchema).optional(),
  diceFrom: z.array(idSchema).optional(),
});

const result = z.strictObject({
  targetId: idSchema.optional(),
  against: worked.optional(),
  defence: rolled.optional(),
  outcome: z
    .strictObject({
      name: labelSchema,
      note: remarkSchema.optional(),
      tone: z.enum(['good', 'mixed', 'bad']),
    })
    .optional(),
  /** `name` is a gauge's or a condition's. A `test` is 1 if its effect applied. */
  effects: z
    .array(
      worked.extend({ on: idSchema, name: labelSchema, kind: z.enum(['lower', 'raise', 'turns', 'test']) }),
    )
    .optional(),
});

const card = z.strictObject({
  type: z.enum(['check', 'contest', 'action']),
  by: idSchema,
  name: labelSchema,
  roll: rolled.optional(),
  /** For an action with no roll. */
  picked: z.array(labelSchema).optional(),
  results: z.array(result),
  /** Of a contest. Null for a tie. */
  winner: idSchema.nullable().optional(),
  /** While this is the id of the roller's last roll, it can be pushed. */
  pushId: idSchema.optional(),
});

const aField = { fieldId: id, itemId: idSchema.optional() };

const change = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('buy'), ...aField }),
  z.strictObject({ type: z.literal('set'), ...aField, value: valueSchema }),
  z.strictObject({ type: z.enum(['take', 'drop', 'use']), itemId: idSchema }),
  z.strictObject({ type: z.literal('write'), item: listing.omit({ id: true, secret: true }) }),
  z.strictObject({ type: z.literal('push'), pushId: idSchema }),
]);

const note = z.strictObject({
  type: z.enum(['bought', 'set', 'took', 'dropped', 'uses']),
  what: z.array(labelSchema),
  to: z.union([z.int(), z.boolean(), remarkSchema]).optional(),
  price: z.int().optional(),
});

export const homebrewSchemas = {
  sheet,
  vitals,
  /** `defences` are the usual picks, by a roll's id. */
  habits: z.strictObject({
    defences: tableOf(choices, MOST.rolls).default({}),
    autoDefend: z.boolean().default(false),
    orders: ordersSchema.optional(),
  }),
  house: z.strictObject({}),
  action,
  check,
  answer: z.strictObject({ picks }),
  change,
  card,
  note,
  listing,
};

type Parts = { [Part in keyof typeof homebrewSchemas]: z.output<(typeof homebrewSchemas)[Part]> };

export type Vitals = {
  [gauge: string]: unknown;
  'last-action'?: z.output<(typeof vitals.shape)['last-action']>;
  'last-roll'?: z.output<(typeof vitals.shape)['last-roll']>;
};
export type Homebrew = Omit<Parts, 'vitals'> & { vitals: Vitals };
export type Sheet = Parts['sheet'];
export type Item = Parts['listing'];
export type Check = Parts['check'];
export type Card = Parts['card'];
export type Value = z.output<typeof valueSchema>;
export type Choices = z.output<typeof choices>;
export type Thrown = z.output<typeof thrown>;
export type Rolled = z.output<typeof rolled>;
export type Worked = z.output<typeof worked>;
export type Result = z.output<typeof result>;
