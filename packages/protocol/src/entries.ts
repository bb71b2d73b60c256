import {
  CONDITIONS,
  idSchema,
  labelSchema,
  lineSchema,
  MAX_REMARK_LENGTH,
  nameSchema,
  ORDER_MODES,
  REST_KINDS,
} from '@volya/rules/core';
import * as z from 'zod';
import { dataSchema, houseValueSchema, whoSchema } from './common';
import { LIMITS } from './limits';

const gaugeChangeSchema = z.strictObject({
  characterId: idSchema,
  gauge: idSchema,
  /** Null for a closed enemy, whose `condition` is all that shows. */
  amount: z.strictObject({ from: z.int(), to: z.int(), max: z.int() }).nullable(),
  /** Given for Health. */
  condition: z.enum(CONDITIONS).optional(),
});
export type GaugeChange = z.infer<typeof gaugeChangeSchema>;

/** Entries that say nothing beyond who did it, to whom, and which gauges moved. */
export const NOTICES = [
  'joined',
  'arrived',
  'claimed',
  'removed',
  'retired',
  'returned',
  'edited',
  'surprised',
  'adjusted',
  'opened',
  'closed',
  'enteredFight',
  'leftFight',
  'moved',
  'goesNext',
  'orderClosed',
  'passed',
  'skipped',
  'attackCancelled',
] as const;
export type Notice = (typeof NOTICES)[number];

const initiativeRollSchema = z.strictObject({
  characterId: idSchema,
  die: z.int(),
  sides: z.int(),
  /** Null for a closed enemy. */
  trait: z.int().nullable(),
});

const shared = {
  /** The characters that the entry is about. */
  cast: z.array(whoSchema).optional(),
  changes: z.array(gaugeChangeSchema).optional(),
};
const body = <Kind extends z.ZodType<string>, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind, ...shared, ...shape });

export const entryBodySchema = z.discriminatedUnion('kind', [
  body(z.enum(NOTICES), {}),
  body(z.literal('founded'), { name: labelSchema }),
  body(z.literal('chat'), { text: z.string().max(LIMITS.chatLength) }),
  body(z.literal('card'), { card: dataSchema }),
  body(z.literal('note'), { note: dataSchema, xp: z.literal(true).optional() }),
  body(z.literal('assigned'), { to: nameSchema.nullable() }),
  body(z.literal('rest'), { rest: z.enum(REST_KINDS) }),
  body(z.literal('xp'), { hundredths: z.int(), reason: lineSchema(MAX_REMARK_LENGTH) }),
  body(z.literal('house'), { key: idSchema, value: houseValueSchema }),
  body(z.literal('catalogue'), { name: labelSchema, removed: z.boolean() }),
  body(z.literal('fightStarted'), { mode: z.enum(ORDER_MODES) }),
  body(z.literal('initiative'), { rolls: z.array(initiativeRollSchema) }),
  body(z.literal('round'), { round: z.int() }),
  body(z.literal('fightEnded'), { rounds: z.int() }),
]);
export type EntryBody = z.infer<typeof entryBodySchema>;

export const entryHeadSchema = z.strictObject({
  id: idSchema,
  /** Milliseconds since 1970. */
  at: z.int(),
  /** The member whose command made the entry. */
  by: z.strictObject({ id: idSchema, name: nameSchema }),
});
export type EntryHead = z.infer<typeof entryHeadSchema>;

export const logEntrySchema = z.intersection(entryHeadSchema, entryBodySchema);
export type LogEntry = EntryHead & EntryBody;
export type EntryOf<Kind extends LogEntry['kind']> = Extract<LogEntry, { kind: Kind }>;
