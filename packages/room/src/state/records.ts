import {
  catalogueEntrySchema,
  dataSchema,
  memberRoleSchema,
  newcomerSchema,
  notesSchema,
} from '@volya/protocol';
import { idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';

const combatantSchema = z.strictObject({
  id: idSchema,
  initiative: z.strictObject({ die: z.int(), sides: z.int(), trait: z.int(), party: z.boolean() }).nullable(),
});

/** `characterId` is who is asked. */
const asked = { id: idSchema, characterId: idSchema };

const rollPromptSchema = z.strictObject({
  ...asked,
  kind: z.literal('roll'),
  groupId: idSchema,
  place: z.int(),
  contest: z.boolean(),
  check: dataSchema,
  free: z.boolean(),
  /** This side's answer to a contest, kept from everyone until both have answered. */
  sealed: dataSchema.nullable(),
});
export type RollPrompt = z.infer<typeof rollPromptSchema>;

/**
 * Every kind of record that a room holds. A character is several records under one id,
 * so that a command writes only the part that it changed.
 */
export const recordSchemas = {
  room: z.strictObject({ name: labelSchema }),
  house: dataSchema,
  members: z.strictObject({ id: idSchema, name: nameSchema, role: memberRoleSchema }),

  characters: z.strictObject({
    id: idSchema,
    name: labelSchema,
    side: z.enum(SIDES),
    templateId: idSchema.nullable(),
    portraitId: idSchema.nullable(),
    addedAt: z.int(),
    /** Orders characters by when they were added. Never shown: a gap in it would betray a secret one. */
    rank: z.int(),
  }),
  ownership: z.strictObject({ memberId: idSchema.nullable(), claimable: z.boolean(), retired: z.boolean() }),
  visibility: z.strictObject({ open: z.boolean() }),
  sheets: dataSchema,
  vitals: dataSchema,
  habits: dataSchema,
  notes: z.strictObject({ text: notesSchema }),
  proposals: z.strictObject({ id: idSchema, character: newcomerSchema, declined: z.boolean() }),

  catalogue: z.strictObject({ entry: catalogueEntrySchema, secret: z.boolean() }),
  pictures: z.strictObject({
    id: idSchema,
    kind: z.enum(['portrait']),
    uploaderId: idSchema,
    width: z.int().min(1),
    height: z.int().min(1),
    bytes: z.int().min(1),
  }),

  fight: z.strictObject({
    mode: z.enum(ORDER_MODES),
    round: z.int().min(1),
    order: z.array(combatantSchema),
    unplaced: z.array(combatantSchema),
    current: idSchema.nullable(),
    done: z.array(idSchema),
    surprised: z.array(idSchema),
    turn: idSchema,
  }),
  prompts: z.discriminatedUnion('kind', [
    z.strictObject({ ...asked, kind: z.literal('defence'), attackerId: idSchema, action: dataSchema }),
    rollPromptSchema,
  ]),
};

export type TableName = keyof typeof recordSchemas;
export type Records = { [Table in TableName]: z.infer<(typeof recordSchemas)[Table]> };

export const TABLES = Object.keys(recordSchemas) as TableName[];

/** The key of the one record in `room`, `house` and `fight`. */
export const MAIN = 'main';
