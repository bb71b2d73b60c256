import {
  audienceSchema,
  chunkSchema,
  dataSchema,
  descriptionSchema,
  doorSchema,
  drawingSchema,
  emblemSchema,
  encounterMemberSchema,
  FILED,
  fogShapeSchema,
  holdingSchema,
  keptRollsSchema,
  lightSchema,
  listingSchema,
  mapSchema,
  memberRoleSchema,
  newcomerSchema,
  notesSchema,
  pageSchema,
  pinSchema,
  runningLimitSchema,
  timeSchema,
  tokenSchema,
  wallSchema,
} from '@volya/protocol';
import { idSchema, labelSchema, nameSchema, ORDER_MODES, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import type { Step } from '../undo/step';

const combatantSchema = z.strictObject({
  id: idSchema,
  group: idSchema.optional(),
  initiative: z.strictObject({ die: z.int(), sides: z.int(), trait: z.int(), party: z.boolean() }).nullable(),
});

const unseenSchema = z.strictObject({
  rolls: z.array(
    z.strictObject({
      id: idSchema,
      entryId: idSchema,
      spent: z.int().min(0),
      was: dataSchema,
      had: dataSchema.optional(),
    }),
  ),
});

const standingSchema = z.strictObject({ value: z.int(), max: z.int() });

const flag = z.literal(true).optional();
const preparedSchema = pageSchema.extend({ id: idSchema, addedAt: z.int() });

/** When the wait began. Unknown in format 1. */
const since = timeSchema.optional();

/** `characterId` is who is asked. */
const asked = { id: idSchema, characterId: idSchema, since };

const rollPromptSchema = z.strictObject({
  ...asked,
  kind: z.literal('roll'),
  groupId: idSchema,
  place: z.int(),
  contest: z.boolean(),
  check: dataSchema,
  free: z.boolean(),
  reason: z.string(),
  secret: z.boolean(),
  blind: z.boolean(),
  /** The card that the GM's request gathers its rolls on. */
  entryId: idSchema.nullable(),
  /** This side's answer to a contest, kept from everyone until both have answered. */
  sealed: dataSchema.nullable(),
});
export type RollPrompt = z.infer<typeof rollPromptSchema>;

/**
 * Every kind of record that a room holds. A character is several records under one id,
 * so that a command writes only the part that it changed.
 */
export const recordSchemas = {
  room: z.strictObject({
    name: labelSchema,
    paused: z.boolean(),
    locked: z.boolean(),
    currency: labelSchema.optional(),
    timeLimit: runningLimitSchema.optional(),
  }),
  /** Someone has asked for notices or a mirror, so each commit must call the server's errands. */
  followed: z.strictObject({}),
  house: dataSchema,
  /** The rules, in a game that its GM can change. */
  definition: z.strictObject({ file: dataSchema, version: idSchema }),
  session: z.strictObject({ name: nameSchema }),
  members: z.strictObject({ id: idSchema, name: nameSchema, role: memberRoleSchema, founder: z.boolean() }),
  /** Under a member's id once their link has been replaced, naming which tokens are good. The players' invite has one too. */
  keys: z.strictObject({ key: idSchema }),

  characters: z.strictObject({
    id: idSchema,
    name: labelSchema,
    /** What someone who came in hidden will be named after, when they are revealed and numbered. */
    stem: labelSchema.nullable(),
    side: z.enum(SIDES),
    templateId: idSchema.nullable(),
    portraitId: idSchema.nullable(),
    addedAt: z.int(),
    /** Orders characters by when they were added. Never shown: a gap in it would betray a secret one. */
    rank: z.int(),
    description: descriptionSchema.optional(),
    emblem: emblemSchema.optional(),
  }),
  ownership: z.strictObject({ memberId: idSchema.nullable(), claimable: z.boolean(), retired: z.boolean() }),
  /** `hidden` is the GM's word, `away` follows from `whereabouts`, and someone `unmet` has yet to come into sight. Someone `statless` has a blank sheet that nobody is sent. */
  visibility: z.strictObject({
    open: z.boolean(),
    hidden: z.boolean(),
    away: flag,
    unmet: flag,
    statless: flag,
    looted: flag,
  }),
  /** The scenes that a character is cast in. With no record they are in every scene. */
  whereabouts: z.strictObject({ sceneIds: z.array(idSchema) }),
  /** Someone as the party last saw them, so that nothing that becomes of them elsewhere shows. */
  met: z.strictObject({
    name: labelSchema,
    side: z.enum(SIDES),
    portraitId: idSchema.nullable(),
    description: z.string(),
    emblem: emblemSchema.optional(),
    where: labelSchema.nullable(),
  }),
  /** `fresh` if it came in its bearer's own turn, whose end then does not count. */
  conditions: z.strictObject({
    list: z.array(
      z.strictObject({
        id: idSchema,
        name: labelSchema,
        turns: z.int().nullable(),
        modifier: z.int(),
        ruleId: idSchema.optional(),
        fresh: flag,
        /** Its turns came from a closed sheet, so only a GM is told them. */
        veiled: flag,
      }),
    ),
  }),
  holdings: holdingSchema,
  piles: z.strictObject({ id: idSchema, name: labelSchema, out: z.boolean(), sceneId: idSchema.nullable() }),
  folders: z.strictObject({ name: labelSchema, of: z.enum(FILED), shared: z.boolean(), addedAt: z.int() }),
  /** Where the GM has put a page, a character or a folder. One with no record is in no folder, in order of age. */
  filing: z.strictObject({ folderId: idSchema.nullable(), order: z.number() }),
  pins: pinSchema,
  pinned: z.strictObject({ at: z.int(), audience: audienceSchema }),
  /** Who removed a line of chat, so that nobody else's undo brings it back. */
  removedLines: z.strictObject({ by: idSchema }),
  /** A page or a scene as it stands since an edit that its readers could see, with the hashes of the texts that it replaces in their log. */
  amendments: z.strictObject({ page: pageSchema, replaces: z.array(z.string()) }),
  groups: z.strictObject({ groupId: idSchema }),
  sheets: dataSchema,
  vitals: dataSchema,
  habits: dataSchema,
  /** What secret rolls took from a character, oldest first: of the gauge that is spent, and other vitals and parts of the sheet as they were. */
  unseen: unseenSchema,
  /** The latest of those rolls to be revealed. Kept apart, since `anchors` hold copies of them. */
  revealed: z.strictObject({ rollIds: z.array(idSchema) }),
  /** By gauge: how it stood before its maximum was moved, with what secret rolls had then taken, and how it was left. */
  anchors: z.record(
    idSchema,
    standingSchema.extend({ unseen: unseenSchema.optional(), left: standingSchema }),
  ),
  notes: z.strictObject({ text: notesSchema }),
  gmNotes: z.strictObject({ text: notesSchema }),
  characterRolls: z.strictObject({ rolls: keptRollsSchema }),
  memberRolls: z.strictObject({ rolls: keptRollsSchema }),
  bestiary: z.strictObject({
    id: idSchema,
    name: labelSchema,
    members: z.array(encounterMemberSchema.extend({ count: z.int().min(1) })),
  }),
  scenes: preparedSchema,
  /** Under its scene's id. */
  sounds: z.strictObject({ soundId: idSchema, name: z.string().max(200) }),
  stage: z.strictObject({ sceneId: idSchema }),
  /** Under its scene's id. */
  maps: mapSchema,
  tokens: tokenSchema,
  fog: fogShapeSchema,
  /** An area that is `aimed` lasts until its author acts, or aims another. */
  drawings: drawingSchema.extend({ byGm: z.boolean(), aimed: flag }),
  walls: wallSchema,
  doors: doorSchema,
  lights: lightSchema,
  /** The ground that the party has seen. */
  explored: chunkSchema.extend({ sceneId: idSchema }),
  /** A door as the party last saw it, so that nothing that becomes of it out of sight shows. */
  doorsSeen: doorSchema.omit({ locked: true, secret: true }),
  /** An enemy who has come into sight and is in no fight yet. `band` is the `addedAt` that they had. */
  sighted: z.strictObject({ band: z.int() }),
  handouts: preparedSchema.extend({ authorId: idSchema.optional(), recap: flag }),
  /** It outlives its handout, as the log's entries of it do. */
  recipients: z.strictObject({ audience: audienceSchema, writable: flag, removed: flag }),
  /** Its `id` changes with each mending, so that the GM cannot accept a sheet that they have not seen. */
  proposals: z.strictObject({
    id: idSchema,
    memberId: idSchema,
    character: newcomerSchema,
    declined: z.boolean(),
  }),

  catalogue: z.strictObject({ entry: listingSchema, secret: z.boolean() }),
  /** Every file that the room stores. A sound is one pixel a side. */
  pictures: z.strictObject({
    id: idSchema,
    kind: z.enum(['portrait', 'illustration', 'map', 'sound']),
    /** WebP if none is given. */
    mediaType: z.enum(['audio/mpeg', 'audio/ogg', 'audio/mp4']).optional(),
    shownTo: audienceSchema,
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
    alongside: z.array(idSchema).optional(),
    done: z.array(idSchema),
    held: z.array(idSchema).optional(),
    surprised: z.array(idSchema),
    turn: idSchema,
    since,
    /** Every turn from this round up to this token has run out of time. */
    idle: z.strictObject({ round: z.int(), turn: idSchema }).optional(),
  }),
  prompts: z.discriminatedUnion('kind', [
    z.strictObject({
      ...asked,
      kind: z.literal('defence'),
      attackerIds: z.array(idSchema).min(1),
      action: dataSchema,
      about: dataSchema.optional(),
    }),
    rollPromptSchema,
  ]),
};

export type RecordEvent =
  | { type: 'written'; table: TableName; id: string; record: object }
  | { type: 'removed'; table: TableName; id: string };

/** These are never written: `evolve` works them out. */
interface Derived {
  steps: Step;
  /** The ids of undone steps that had shown players something, and of the enemies whom they had shown. */
  takenBack: object;
}

export type TableName = keyof typeof recordSchemas | keyof Derived;
export type Records = {
  [Table in keyof typeof recordSchemas]: z.infer<(typeof recordSchemas)[Table]>;
} & Derived;
export const TABLES = [...Object.keys(recordSchemas), 'steps', 'takenBack'] as TableName[];

/** The key of the one record in `room`, `followed`, `house`, `definition`, `session`, `fight`, `stage` and `revealed`. */
export const MAIN = 'main';

/** The records that every character has. */
export const CHARACTER_PARTS = [
  'characters',
  'ownership',
  'visibility',
  'sheets',
  'vitals',
  'habits',
] as const;
