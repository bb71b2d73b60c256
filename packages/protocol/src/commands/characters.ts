import { idSchema, intBetween, labelSchema, nameSchema, SIDES } from '@volya/rules/core';
import * as z from 'zod';
import {
  dataSchema,
  descriptionSchema,
  emblemSchema,
  encounterMemberSchema,
  newcomerSchema,
  notesSchema,
} from '../common';
import { LIMITS } from '../limits';
import { arrival, characterId, characterIds, command, off } from './parts';

export const CHARACTER_COMMANDS = [
  command('character.pick', { templateId: idSchema }),
  command('character.create', {
    character: newcomerSchema,
    side: z.enum(SIDES).default('party'),
    ...arrival,
    propose: off,
    /** The id of the sender's proposal that this one mends. */
    replaces: idSchema.optional(),
  }),
  command('proposal.answer', { memberId: idSchema, proposalId: idSchema, accept: z.boolean() }),
  command('proposal.withdraw', { proposalId: idSchema.optional() }),
  command('character.claim', { characterId }),
  command('character.assign', {
    characterId,
    memberId: idSchema.nullable(),
    claimable: off,
  }),
  command('character.retire', { characterId, retired: z.boolean() }),
  command('character.edit', {
    characterId,
    name: labelSchema.optional(),
    portraitId: idSchema.nullable().optional(),
    emblem: emblemSchema.nullable().optional(),
    description: descriptionSchema.optional(),
    sheet: dataSchema.optional(),
    /** The sheet that the edit was made from, so that what has changed since is kept. */
    was: dataSchema.optional(),
  }),
  command('character.notes', { characterId, text: notesSchema, secret: off, was: notesSchema.optional() }),
  command('character.change', { characterId, change: dataSchema }),
  command('character.remove', { characterIds }),
  command('character.adjust', {
    characterId,
    gauge: idSchema,
    by: intBetween(-LIMITS.adjustment, LIMITS.adjustment),
  }),
  command('character.open', { characterId, open: z.boolean() }),
  command('character.habits', { characterId, habits: dataSchema }),
  command('enemies.add', {
    templateId: idSchema,
    ...arrival,
    name: nameSchema.optional(),
  }),
  command('npc.add', {
    name: labelSchema,
    side: z.enum(SIDES).exclude(['party']).default('neutral'),
    description: descriptionSchema.optional(),
    emblem: emblemSchema.optional(),
    portraitId: idSchema.optional(),
    hidden: off,
    sceneId: idSchema.optional(),
  }),
  command('npc.statistics', { characterId, templateId: idSchema.optional() }),
  command('character.side', { characterIds, side: z.enum(SIDES) }),
  command('character.enter', { characterIds }),
  command('condition.add', {
    characterIds,
    name: labelSchema,
    turns: intBetween(1, LIMITS.conditionTurns).nullable().default(null),
    modifier: intBetween(-LIMITS.conditionModifier, LIMITS.conditionModifier).default(0),
  }),
  command('condition.remove', { characterId, conditionId: idSchema }),
  command('character.hide', { characterIds, hidden: z.boolean() }),
  command('character.group', { characterIds, grouped: z.boolean() }),
  command('bestiary.save', { name: labelSchema, characterIds, sceneId: idSchema.optional() }),
  command('bestiary.drop', { entryId: idSchema, ...arrival, fights: off, name: nameSchema.optional() }),
  command('bestiary.edit', {
    entryId: idSchema,
    name: labelSchema.optional(),
    /** Its members as the edit found them. It is refused if they have changed since. */
    was: z.array(z.unknown()).optional(),
    /** All of its members anew. */
    members: z.array(encounterMemberSchema).min(1).max(LIMITS.characters).optional(),
  }),
  command('bestiary.remove', { entryId: idSchema }),
] as const;
