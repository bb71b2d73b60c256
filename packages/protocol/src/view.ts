import { CONDITIONS, idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import { dataSchema, memberRoleSchema } from './common';

const tableOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.record(idSchema, z.strictObject(shape));

const combatantSchema = z.strictObject({
  id: idSchema,
  /** Null under first move, and for a closed enemy. */
  initiative: z.int().nullable(),
  /** Has had this round's turn. */
  done: z.boolean(),
});

/** Flat tables of records. `room` and `fight` hold at most one, under the key `main`. */
export const viewSchema = z.strictObject({
  room: tableOf({ name: labelSchema, game: idSchema, house: dataSchema }),
  members: tableOf({ id: idSchema, name: nameSchema, role: memberRoleSchema }),
  characters: tableOf({
    id: idSchema,
    name: labelSchema,
    side: z.enum(SIDES),
    addedAt: z.int(),
    /** The ready character that this was made from. */
    templateId: idSchema.nullable(),
    /** Null when the GM runs the character. */
    ownerId: idSchema.nullable(),
    claimable: z.boolean(),
    /** Players and spectators get the sheet and the exact gauges. */
    open: z.boolean(),
  }),
  sheets: z.record(idSchema, dataSchema),
  habits: z.record(idSchema, dataSchema),
  status: tableOf({
    condition: z.enum(CONDITIONS),
    gauges: z.array(z.strictObject({ id: idSchema, value: z.int(), max: z.int() })).nullable(),
    vitals: dataSchema.nullable(),
  }),
  fight: tableOf({
    mode: z.enum(ORDER_MODES),
    round: z.int(),
    order: z.array(combatantSchema),
    unplaced: z.array(idSchema),
    currentId: idSchema.nullable(),
    /** Turn actions carry this, so that a stale click cannot spend a later turn. */
    turn: idSchema,
  }),
  prompts: tableOf({ id: idSchema, kind: z.literal('defence'), attackerId: idSchema, characterId: idSchema }),
});

export type RoomView = z.infer<typeof viewSchema>;
export type ViewTable = keyof RoomView;
export type ViewRecord<Table extends ViewTable> = RoomView[Table][string];

export type MemberView = ViewRecord<'members'>;
export type CharacterView = ViewRecord<'characters'>;
export type StatusView = ViewRecord<'status'>;
export type FightView = ViewRecord<'fight'>;
export type PromptView = ViewRecord<'prompts'>;
