import { idSchema, LOCALES, labelSchema, nameSchema, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import { LIMITS } from './limits';
import { tokenSizeSchema } from './map';
import { holdingSchema } from './things';

/** A part that belongs to the room's game, which checks it with a schema of its own. */
export const dataSchema = z.record(z.string(), z.unknown());

/** Milliseconds since 1970, as far as a date can show them. */
export const timeSchema = z.int().min(0).max(8.64e15);

export const memberRoleSchema = z.enum(['gm', 'player']);
export const roleSchema = z.enum(['gm', 'player', 'spectator']);
export type Role = z.infer<typeof roleSchema>;

export const viewerSchema = z.strictObject({
  role: roleSchema,
  /** Null for a spectator. */
  memberId: idSchema.nullable(),
});
export type Viewer = z.infer<typeof viewerSchema>;

/** A character as a log entry names them, so that the entry still reads after they are gone. */
export const whoSchema = z.strictObject({ id: idSchema, name: labelSchema, side: z.enum(SIDES) });
export type Who = z.infer<typeof whoSchema>;

export const notesSchema = z.string().max(LIMITS.notesLength);

export const descriptionSchema = z.string().trim().max(LIMITS.descriptionLength);

export const emblemSchema = z.strictObject({
  icon: z.string().regex(/^[a-z\d-]{1,64}$/),
  hue: z.int().min(0).max(359),
});

export const savedRollSchema = z.strictObject({
  name: nameSchema,
  formula: z.string().trim().min(1).max(LIMITS.savedRollLength),
});
export type SavedRoll = z.infer<typeof savedRollSchema>;
export const savedRollsSchema = z.array(savedRollSchema).max(LIMITS.savedRolls);

/** As a room keeps them: with what each name meant, so that they follow any renaming. */
export const keptRollsSchema = z
  .array(
    savedRollSchema.extend({
      terms: z
        .array(z.strictObject({ typed: z.string(), id: z.string(), locale: z.enum(LOCALES) }))
        .optional(),
    }),
  )
  .max(LIMITS.savedRolls);
export type KeptRoll = z.infer<typeof keptRollsSchema>[number];

/** A character who is about to enter a room: from a builder, a pasted sheet or a file. */
export const newcomerSchema = z.strictObject({
  name: labelSchema,
  sheet: dataSchema,
  notes: notesSchema.optional(),
  /** Only a GM may give these. */
  gmNotes: notesSchema.optional(),
  portraitId: idSchema.optional(),
  emblem: emblemSchema.optional(),
  /** How they were doing elsewhere. The game keeps what outlasts a fight. */
  vitals: dataSchema.optional(),
  /** Any that are not full, by id. */
  gauges: z.record(idSchema, z.int().min(0)).optional(),
  habits: dataSchema.optional(),
  description: descriptionSchema.optional(),
  holding: holdingSchema.optional(),
  rolls: keptRollsSchema.optional(),
});
export type Newcomer = z.infer<typeof newcomerSchema>;

/** Who gets a secret: `private` is the GM and those concerned, and `blind` the GM alone. */
export const secrecySchema = z.enum(['private', 'blind']);
export type Secrecy = z.infer<typeof secrecySchema>;

export const addresseeSchema = z.union([
  z.literal('gm'),
  z.strictObject({ memberId: idSchema }),
  z.strictObject({ characterId: idSchema }),
]);
export type Addressee = z.infer<typeof addresseeSchema>;

/** Everyone, or the GM and the members listed. */
export const audienceSchema = z.union([z.literal('all'), z.array(idSchema).max(200)]);

/** What a scene or a handout says and shows. A player may fill a page that the GM has already filled with secrets, so the room itself keeps an edit to `pageLength`. */
export const pageSchema = z.strictObject({
  title: labelSchema,
  text: z.string().max(3 * LIMITS.pageLength),
  pictureId: idSchema.nullable(),
});
export type Page = z.infer<typeof pageSchema>;

/** For each turn and each answer. With `forGm`, for those of the characters that the GM runs too. */
export const timeLimitSchema = z.strictObject({
  minutes: z.int().min(1).max(LIMITS.waitMinutes),
  forGm: z.boolean().default(false),
});

/** No time counts that passed before `from`: when the limit was set, or play resumed. */
export const runningLimitSchema = timeLimitSchema.extend({ from: timeSchema });

export const houseValueSchema = z.union([idSchema, z.int()]);

export const refusalSchema = z.strictObject({
  ok: z.literal(false),
  code: z.string(),
  /** In English. The page words `code` and `details` itself. */
  message: z.string(),
  details: z.record(z.string(), z.union([labelSchema, z.string(), z.number()])).optional(),
});
export type RefusalReply = z.infer<typeof refusalSchema>;

/** Some of a saved encounter who are alike. `places` are where their tokens stood, in cells. */
export const encounterMemberSchema = z.strictObject({
  character: newcomerSchema,
  count: z.int().min(1).max(LIMITS.characters),
  grouped: z.boolean().default(false),
  side: z.enum(SIDES).optional(),
  places: z
    .array(z.strictObject({ x: z.number(), y: z.number(), size: tokenSizeSchema }))
    .max(LIMITS.characters)
    .optional(),
});

/** What a folder can hold. */
export const FILED = ['pages', 'characters'] as const;

export const langSchema = z.enum(LOCALES).default('en');

/** Whoever has no seat: all that is said outside the room is said as to them. */
export const THE_PUBLIC = { role: 'spectator', memberId: null } as const;
