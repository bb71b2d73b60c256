import { CONDITIONS, idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import {
  audienceSchema,
  dataSchema,
  emblemSchema,
  encounterMemberSchema,
  FILED,
  memberRoleSchema,
  newcomerSchema,
  notesSchema,
  runningLimitSchema,
  savedRollsSchema,
} from './common';
import {
  chunkSchema,
  doorSchema,
  drawingSchema,
  fogShapeSchema,
  lightSchema,
  mapSchema,
  pinSchema,
  tokenSchema,
  wallSchema,
} from './map';
import { holdingSchema, listingSchema } from './things';

const tableOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.record(idSchema, z.strictObject(shape));

const combatantSchema = z.strictObject({
  id: idSchema,
  /** Null unless the order is rolled, and for a closed enemy. */
  initiative: z.int().nullable(),
  /** Has had this round's turn. */
  done: z.boolean(),
});

const markSchema = z.strictObject({
  kind: idSchema,
  name: labelSchema.optional(),
  value: z.int().optional(),
  harmful: z.boolean(),
  id: idSchema.optional(),
  modifier: z.int().optional(),
  ruleId: idSchema.optional(),
});

/** When the wait began. */
const since = z.int().optional();

/** `characterId` is who is asked. */
const promptSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id: idSchema,
    kind: z.literal('defence'),
    characterId: idSchema,
    attackerIds: z.array(idSchema),
    /** What the game lets everyone know of the attack. */
    about: dataSchema.optional(),
    since,
  }),
  z.strictObject({
    id: idSchema,
    kind: z.literal('roll'),
    characterId: idSchema,
    check: dataSchema,
    /** The character may answer with any check, and `check` is only what the other side is rolling. */
    free: z.boolean(),
    reason: z.string(),
    secret: z.boolean(),
    /** Only the GM will see the result. */
    blind: z.boolean(),
    /** The same for prompts that were put together. */
    groupId: idSchema,
    opponentId: idSchema.nullable(),
    /** This side of a contest is sealed, and waits for the other. */
    answered: z.boolean(),
    since,
  }),
]);

/** `version` changes with all that the viewer can read of it. A text that is left out is fetched from `/pages/:id`. */
const listedPage = { id: idSchema, title: labelSchema, version: z.string(), text: z.string().optional() };

const stepSchema = z.strictObject({
  id: idSchema,
  place: z.int(),
  command: z.string(),
  by: idSchema.nullable(),
  /** It is the viewer's own map work or preparation. The rest are play, which only a GM gets. */
  own: z.boolean(),
  /** What it was about, and how many such things there were. Null for play that has entries to tell of it. */
  subject: z
    .strictObject({
      name: labelSchema.nullable(),
      characterId: idSchema.nullable(),
      sceneId: idSchema.nullable(),
      count: z.int(),
    })
    .nullable(),
  entryIds: z.array(idSchema),
  /** The rolls that it put on a request's card. */
  promptIds: z.array(idSchema),
});
export type StepView = z.infer<typeof stepSchema>;

/** Flat tables of records. `room`, `definition` and `fight` hold at most one, under the key `main`. */
export const viewSchema = z.strictObject({
  room: tableOf({
    name: labelSchema,
    game: idSchema,
    house: dataSchema,
    paused: z.boolean(),
    locked: z.boolean(),
    /** The name of the game session that is running. */
    session: nameSchema.nullable(),
    currency: labelSchema.nullable(),
    timeLimit: runningLimitSchema.optional(),
  }),
  /** The rules, in a game that its GM can change. Only a GM gets the whole file, and its `version`. */
  definition: tableOf({ file: dataSchema, version: idSchema.optional() }),
  members: tableOf({ id: idSchema, name: nameSchema, role: memberRoleSchema, founder: z.boolean() }),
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
    /** Only ever true for the GM, since nobody else is sent a hidden character. */
    hidden: z.boolean(),
    /** They are hidden only until they come into the party's sight. */
    unmet: z.literal(true).optional(),
    /** For a GM: they have come into sight and are in no fight. It is the `addedAt` of those whom they came with. */
    sighted: z.int().optional(),
    groupId: idSchema.nullable(),
    /** Not in the scene that is shown, and so sent to a GM alone. */
    away: z.literal(true).optional(),
    /** For a GM: cast in no scene yet, and so in them all. */
    everywhere: z.literal(true).optional(),
    /** Has no sheet or gauges yet. Only a GM is told, since to others they look as anyone closed does. */
    statless: z.literal(true).optional(),
    description: z.string().optional(),
    emblem: emblemSchema.optional(),
    /** They have been searched after a defeat. */
    looted: z.literal(true).optional(),
  }),
  /** For a GM, those who are away. */
  directory: tableOf({ name: labelSchema, side: z.enum(SIDES) }),
  /** For the rest, those whom the party has met and left, as they were last seen. */
  met: tableOf({
    name: labelSchema,
    side: z.enum(SIDES),
    portraitId: idSchema.nullable(),
    description: z.string(),
    emblem: emblemSchema.optional(),
    where: labelSchema.nullable(),
  }),
  /** Under the id of a character or a pile, or `stash`. Of a seller, others get only the wares. */
  holdings: z.record(idSchema, holdingSchema),
  piles: tableOf({ id: idSchema, name: labelSchema, out: z.boolean(), sceneId: idSchema.nullable() }),
  /** Pages that are in no folder are listed under `pages`, with no name. */
  folders: tableOf({
    name: labelSchema.nullable(),
    of: z.enum(FILED),
    place: z.number(),
    shared: z.boolean(),
    itemIds: z.array(idSchema),
  }),
  pins: z.record(idSchema, pinSchema),
  /** Lines of chat, under their entries' ids. */
  pinned: tableOf({ at: z.int() }),
  sheets: z.record(idSchema, dataSchema),
  habits: z.record(idSchema, dataSchema),
  /** For a character's player and the GM. */
  notes: tableOf({ text: notesSchema }),
  gmNotes: tableOf({ text: notesSchema }),
  /** Saved rolls: a character's are for their player and the GM, and a member's for that member. */
  characterRolls: tableOf({ rolls: savedRollsSchema }),
  memberRolls: tableOf({ rolls: savedRollsSchema }),
  bestiary: tableOf({
    id: idSchema,
    name: labelSchema,
    members: z.array(encounterMemberSchema),
  }),
  /** For the GM, all that are prepared. For the rest, the one that is shown. */
  scenes: tableOf({
    ...listedPage,
    pictureId: idSchema.nullable(),
    shown: z.boolean(),
    addedAt: z.int(),
    castIds: z.array(idSchema).optional(),
    /** Its file's name is the GM's to know. */
    sound: z.strictObject({ id: idSchema, name: z.string() }).optional(),
  }),
  /** Under their scenes' ids. Like the three tables below, it holds only the shown scene's for anyone but the GM. */
  maps: z.record(
    idSchema,
    /** `pixels` is the size of the picture that its tiles are cut from. */
    mapSchema.extend({ pixels: z.strictObject({ width: z.int(), height: z.int() }).optional() }),
  ),
  tokens: z.record(idSchema, tokenSchema),
  fog: z.record(idSchema, fogShapeSchema),
  drawings: z.record(idSchema, drawingSchema),
  /** For a GM. */
  walls: z.record(idSchema, wallSchema),
  lights: z.record(idSchema, lightSchema),
  /** For the rest, those that the party has seen, as it last saw them. */
  doors: z.record(idSchema, doorSchema),
  /** The shown map's masks, if it has sight or fog: what the party knows, what it sees now, and on a blank grid the walls that it knows. */
  sight: z.record(idSchema, chunkSchema.extend({ layer: z.enum(['known', 'seen', 'walls']) })),
  /** The journal's pages. A lean view leaves out `id` and what is empty, and gives a GM the `version` of those attended to. */
  handouts: tableOf({
    ...listedPage,
    id: idSchema.optional(),
    version: z.string().optional(),
    pictureId: idSchema.nullable().optional(),
    addedAt: z.int().optional(),
    /** For the GM and the page's author to know. */
    audience: audienceSchema.nullable().optional(),
    /** The player who began it. */
    authorId: idSchema.optional(),
    /** Those who have it may write in it. */
    writable: z.literal(true).optional(),
    /** When the session that it tells of ended. */
    recapAt: z.int().optional(),
  }),
  /** What the viewer can undo. The highest `place` is the latest. */
  steps: z.record(idSchema, stepSchema),
  /** What they can redo. The highest `place` was undone last. */
  undone: z.record(idSchema, stepSchema),
  /** Sheets that break the limits and wait for the GM. */
  proposals: tableOf({ id: idSchema, memberId: idSchema, character: newcomerSchema, declined: z.boolean() }),
  /** The room's additions to the game's own catalogue, and its edits of it. */
  catalogue: tableOf({ entry: listingSchema, secret: z.boolean() }),
  status: tableOf({
    marks: z.array(markSchema),
    condition: z.enum(CONDITIONS),
    gauges: z
      .array(
        z.strictObject({
          id: idSchema,
          value: z.int(),
          max: z.int(),
          out: z.boolean().optional(),
          startsEmpty: z.literal(true).optional(),
        }),
      )
      .nullable(),
    vitals: dataSchema.nullable(),
  }),
  fight: tableOf({
    mode: z.enum(ORDER_MODES),
    round: z.int(),
    order: z.array(combatantSchema),
    unplaced: z.array(idSchema),
    surprised: z.array(idSchema),
    currentId: idSchema.nullable(),
    /** Side by side, the others who may act now (T12). */
    alongside: z.array(idSchema).optional(),
    /** Those with a turn in hand (T11). Empty for all but a GM. */
    inHand: z.array(idSchema),
    /** Turn actions carry this, so that a stale click cannot spend a later turn. */
    turn: idSchema,
    since,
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
