import { dataSchema, memberRoleSchema } from '@volya/protocol';
import { idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';

const combatantSchema = z.strictObject({
  id: idSchema,
  initiative: z.strictObject({ die: z.int(), sides: z.int(), trait: z.int(), party: z.boolean() }).nullable(),
});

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
    addedAt: z.int(),
    /** Orders characters by when they were added. Never shown: a gap in it would betray a secret one. */
    rank: z.int(),
  }),
  ownership: z.strictObject({ memberId: idSchema.nullable(), claimable: z.boolean() }),
  visibility: z.strictObject({ open: z.boolean() }),
  sheets: dataSchema,
  vitals: dataSchema,
  habits: dataSchema,

  fight: z.strictObject({
    mode: z.enum(ORDER_MODES),
    round: z.int().min(1),
    order: z.array(combatantSchema),
    unplaced: z.array(combatantSchema),
    current: idSchema.nullable(),
    done: z.array(idSchema),
    turn: idSchema,
  }),
  prompts: z.strictObject({
    id: idSchema,
    kind: z.literal('defence'),
    /** Who is asked. */
    characterId: idSchema,
    attackerId: idSchema,
    action: dataSchema,
  }),
};

export type TableName = keyof typeof recordSchemas;
export type Records = { [Table in TableName]: z.infer<(typeof recordSchemas)[Table]> };

export const TABLES = Object.keys(recordSchemas) as TableName[];

/** The key of the one record in `room`, `house` and `fight`. */
export const MAIN = 'main';
