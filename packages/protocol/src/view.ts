import { CONDITIONS, idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import { catalogueEntrySchema, dataSchema, memberRoleSchema, newcomerSchema, notesSchema } from './common';

const tableOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.record(idSchema, z.strictObject(shape));

const combatantSchema = z.strictObject({
  id: idSchema,
  /** Null under first move, and for a closed enemy. */
  initiative: z.int().nullable(),
  /** Has had this round's turn. */
  done: z.boolean(),
});

const markSchema = z.strictObject({
  kind: idSchema,
  name: labelSchema.optional(),
  value: z.int().optional(),
  harmful: z.boolean(),
});

/** `characterId` is who is asked. */
const promptSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id: idSchema, kind: z.literal('defence'), characterId: idSchema, attackerId: idSchema }),
  z.strictObject({
    id: idSchema,
    kind: z.literal('roll'),
    characterId: idSchema,
    check: dataSchema,
    /** The character may answer with any check, and `check` is only what the other side is rolling. */
    free: z.boolean(),
    opponentId: idSchema.nullable(),
    /** This side of a contest is sealed, and waits for the other. */
    answered: z.boolean(),
  }),
]);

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
    retired: z.boolean(),
    portraitId: idSchema.nullable(),
    /** Players and spectators get the sheet and the exact gauges. */
    open: z.boolean(),
  }),
  sheets: z.record(idSchema, dataSchema),
  habits: z.record(idSchema, dataSchema),
  /** For a character's player and the GM. */
  notes: tableOf({ text: notesSchema }),
  /** Sheets that break the limits and wait for the GM, under their players' ids. */
  proposals: tableOf({ id: idSchema, character: newcomerSchema, declined: z.boolean() }),
  /** The room's additions to the game's own catalogue, and its edits of it. */
  catalogue: tableOf({ entry: catalogueEntrySchema, secret: z.boolean() }),
  status: tableOf({
    marks: z.array(markSchema),
    condition: z.enum(CONDITIONS),
    gauges: z.array(z.strictObject({ id: idSchema, value: z.int(), max: z.int() })).nullable(),
    vitals: dataSchema.nullable(),
  }),
  fight: tableOf({
    mode: z.enum(ORDER_MODES),
    round: z.int(),
    order: z.array(combatantSchema),
    unplaced: z.array(idSchema),
    surprised: z.array(idSchema),
    currentId: idSchema.nullable(),
    /** Turn actions carry this, so that a stale click cannot spend a later turn. */
    turn: idSchema,
  }),
  prompts: z.record(idSchema, promptSchema),
});

export type RoomView = z.infer<typeof viewSchema>;
export type ViewTable = keyof RoomView;
export type ViewRecord<Table extends ViewTable> = RoomView[Table][string];

export type MemberView = ViewRecord<'members'>;
export type CharacterView = ViewRecord<'characters'>;
export type StatusView = ViewRecord<'status'>;
export type FightView = ViewRecord<'fight'>;
export type PromptView<Kind extends ViewRecord<'prompts'>['kind']> = Extract<
  ViewRecord<'prompts'>,
  { kind: Kind }
>;
