import { idSchema, nameSchema } from '@volya/rules/core';
import * as z from 'zod';
import { langSchema, timeSchema, whoSchema } from './common';
import { logEntrySchema } from './entries';
import { LIMITS } from './limits';
import { viewSchema } from './view';

const orUnset = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema);
const optionalId = orUnset(idSchema.optional());
const lang = orUnset(langSchema);

/** With false, talk that is out of character is left out. */
const ooc = orUnset(z.stringbool().default(true));

/** `wounds` is any change in Health, and `gauges` any in Health, Will or energy. */
const LOG_KINDS = ['rolls', 'wounds', 'chat', 'xp', 'gauges'] as const;
export type LogKind = (typeof LOG_KINDS)[number];

export const logQuerySchema = z
  .object({
    before: optionalId,
    after: optionalId,
    around: optionalId,
    limit: orUnset(z.coerce.number().int().min(1).default(50)).transform((limit) =>
      Math.min(limit, LIMITS.logPage),
    ),
    character: optionalId,
    kind: z
      .string()
      .default('')
      .transform((kinds) => kinds.split(',').filter(Boolean))
      .pipe(z.array(z.enum(LOG_KINDS))),
    q: z.string().max(LIMITS.searchLength).default(''),
    ooc,
    lang,
  })
  .refine(
    ({ before, after, around }) => [before, after, around].filter(Boolean).length <= 1,
    'give only one of before, after and around',
  );
export type LogQuery = z.infer<typeof logQuerySchema>;

export const logPageSchema = z.strictObject({
  entries: z.array(logEntrySchema),
  before: idSchema.nullable(),
  /** Given for a page that was asked for with `after` or `around`. Null at the newest. */
  after: idSchema.nullable().optional(),
});
export type LogPage = z.infer<typeof logPageSchema>;

/** `span` is the id of the entry that opens a fight or a session. Without it, the whole campaign is meant. */
export const spanQuerySchema = z.object({ span: optionalId });

export const REPORT_FORMATS = ['html', 'markdown', 'bbcode', 'json'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const reportQuerySchema = spanQuerySchema.extend({
  format: orUnset(z.enum(REPORT_FORMATS).default('html')),
  lang,
  secrets: orUnset(z.stringbool().default(false)),
  ooc,
  timeZone: orUnset(z.string().refine(isTimeZone, 'is not a time zone').default('UTC')),
});

/** An entry's id, and after a dot, which of its revisions. */
export const momentIdSchema = z.string().regex(/^[\w-]{1,64}(\.\d{1,6})?$/);

export const timelineSchema = z.strictObject({
  /** `round` is given where one begins. */
  moments: z.array(z.strictObject({ id: momentIdSchema, round: z.int().optional() })),
});
export type Timeline = z.infer<typeof timelineSchema>;

export const momentSchema = z.strictObject({
  view: viewSchema,
  /** The last entries as they then stood. */
  log: z.array(logEntrySchema),
  /** What this moment added or revised. */
  news: z.array(logEntrySchema),
});
export type Moment = z.infer<typeof momentSchema>;

/** `unseen` counts the wounds whose size the reader may not know. */
const damageSchema = z.strictObject({ total: z.int(), unseen: z.int() });

export const summarySchema = z.strictObject({
  characters: z.array(
    whoSchema.extend({
      dealt: damageSchema,
      taken: damageSchema,
      /** Will or energy. Null for an enemy whose statistics the reader has never had. */
      spent: z.int().nullable(),
    }),
  ),
  /** Health at the start, as each round began, after each fight and at the end. */
  points: z.array(
    z.strictObject({
      at: timeSchema,
      when: z.enum(['start', 'round', 'fightEnded', 'end']),
      round: z.int().optional(),
      health: z.record(idSchema, z.strictObject({ value: z.int(), max: z.int() })),
    }),
  ),
  dice: z.array(
    z.strictObject({
      /** Null for the GM. */
      player: z.strictObject({ id: idSchema, name: nameSchema }).nullable(),
      sides: z.int(),
      /** How often each face fell. */
      counts: z.array(z.int()),
    }),
  ),
});
export type Summary = z.infer<typeof summarySchema>;
