import {
  audienceSchema,
  dataSchema,
  type EntryBody,
  entryBodySchema,
  entryHeadSchema,
  holdingSchemaOf,
  newcomerSchema,
  notesSchema,
} from '@volya/protocol';
import { type Game, idSchema, refuse } from '@volya/rules/core';
import * as z from 'zod';
import type { Outcome } from '../draft';
import type { StoredEntry } from '../log/stored-entry';
import { remembering } from '../remembering';
import type { RoomEvent } from '../state/evolve';
import { recordSchemas, TABLES } from '../state/records';
import { SPLICED_TABLES } from '../state/splices';
import { stepEventSchemas } from '../undo/step';

/** The room's records, with the game's own schemas for the parts that shared code leaves open. */
function recordSchemasOf({
  schemas,
  definition,
}: Game): Record<keyof typeof recordSchemas, z.ZodType<object>> {
  const { sheet, vitals, habits, house, listing, action, check } = schemas;
  const holding = holdingSchemaOf(listing);
  const character = newcomerSchema.extend({
    holding: holding.optional(),
    sheet,
    habits: habits.optional(),
    vitals: vitals.optional(),
  });
  const { bestiary, proposals, catalogue, prompts } = recordSchemas;
  const [defence, roll] = prompts.options;
  return {
    ...recordSchemas,
    house,
    definition: recordSchemas.definition.extend({
      file: dataSchema.transform((file) => (definition ?? refuse('rulesAreFixed')).read(file)),
    }),
    holdings: holding,
    sheets: sheet,
    vitals,
    habits,
    bestiary: bestiary.extend({ members: z.array(bestiary.shape.members.element.extend({ character })) }),
    proposals: proposals.extend({ character }),
    catalogue: catalogue.extend({ entry: listing }),
    prompts: z.discriminatedUnion('kind', [
      defence.extend({ action }),
      roll.extend({ check, sealed: check.nullable() }),
    ]),
  };
}

function eventSchemaOf(game: Game): z.ZodType<RoomEvent> {
  const [first, ...others] = Object.entries(recordSchemasOf(game)).map(([table, record]) =>
    z.strictObject({
      type: z.literal('written'),
      table: z.literal(table as keyof typeof recordSchemas),
      id: idSchema,
      record,
    }),
  );
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('removed'), table: z.enum(TABLES), id: idSchema }),
    z.strictObject({
      type: z.literal('spliced'),
      table: z.enum(SPLICED_TABLES),
      id: idSchema,
      head: z.int().min(0),
      tail: z.int().min(0),
      middle: notesSchema,
    }),
    ...stepEventSchemas,
    z.discriminatedUnion('table', [first as NonNullable<typeof first>, ...others]),
  ]);
}

/** Throws as a schema does. */
function withGameParts(
  schemas: Pick<Game['schemas'], 'card' | 'note' | 'check'>,
  body: EntryBody,
): EntryBody {
  switch (body.kind) {
    case 'card':
      return { ...body, card: schemas.card.parse(body.card) };
    case 'note':
      return { ...body, note: schemas.note.parse(body.note) };
    case 'request':
      return {
        ...body,
        check: schemas.check.parse(body.check),
        rolls: body.rolls.map((roll) => ({ ...roll, card: roll.card && schemas.card.parse(roll.card) })),
      };
    default:
      return body;
  }
}

function storedEntrySchemaOf(game: Game): z.ZodType<StoredEntry> {
  const flag = z.literal(true).optional();
  const { card, note, check } = game.schemas;
  const parts = { card: z.compile(card), note, check };
  const body = entryBodySchema.transform((parsed) => withGameParts(parts, parsed));
  return entryHeadSchema.extend({
    forms: z.array(z.strictObject({ audience: audienceSchema, body, same: flag })).min(1),
    revision: flag,
  });
}

/** Compiled, which takes a while and then halves the time of each check. */
export const commitSchemaOf = remembering(
  (game: Game): z.ZodType<Outcome> =>
    z.compile(
      z.object({ events: z.array(eventSchemaOf(game)), entries: z.array(storedEntrySchemaOf(game)) }),
    ),
);
