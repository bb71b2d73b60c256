import {
  idSchema,
  intBetween,
  lineSchema,
  MAX_REMARK_LENGTH,
  nameSchema,
  ORDER_MODES,
} from '@volya/rules/core';
import * as z from 'zod';
import { dataSchema, houseValueSchema, langSchema, secrecySchema } from '../common';
import { LIMITS } from '../limits';
import { characterId, characterIds, command, off, someIds } from './parts';

/** The language of the page that an ended session leaves. */
/** The fight's turn token, as the sender last saw it. */
const turn = idSchema;

export const PLAY_COMMANDS = [
  command('character.check', { characterId, check: dataSchema, turn: turn.optional() }),
  command('character.contest', { characterId, opponentId: idSchema, check: dataSchema }),
  command('character.act', { characterId, action: dataSchema, turn: turn.optional(), group: off }),
  command('rolls.request', {
    characterIds,
    check: dataSchema,
    contest: off,
    /** What the second side of a contest rolls, if not the same. */
    secondCheck: dataSchema.optional(),
    secrecy: secrecySchema.optional(),
    reason: lineSchema(MAX_REMARK_LENGTH).default(''),
  }),
  command('prompt.answer', {
    promptId: idSchema,
    answer: dataSchema.default({}),
    answers: z.array(dataSchema).max(200).optional(),
    /** Also rolls plainly for all of the same request who have the same player. */
    group: off,
  }),
  command('prompt.cancel', { promptId: idSchema, group: off }),

  command('fight.start', {
    mode: z.enum(ORDER_MODES).optional(),
    characterIds: characterIds.optional(),
    firstId: idSchema.optional(),
    surprisedIds: someIds.default([]),
  }),
  command('fight.end', {}),
  command('fight.add', {
    characterId,
    withIds: someIds.default([]),
    beforeId: idSchema.nullable().optional(),
  }),
  command('fight.remove', { characterId }),
  command('fight.move', { characterId, beforeId: idSchema.nullable() }),
  command('fight.closeOrder', {}),
  command('turn.claim', { characterId }),
  command('turn.pass', { characterId, turn, group: off }),
  command('turn.skip', { turn, group: off }),
  /** Does the safe thing for a turn or a prompt whose time has run out. The server gives it by itself. */
  command('wait.expire', { waitId: idSchema }),

  command('party.rest', {
    kind: idSchema,
    characterIds,
    seriousIds: someIds.default([]),
  }),
  command('party.award', {
    characterIds,
    hundredths: intBetween(-LIMITS.award, LIMITS.award),
    reason: lineSchema(MAX_REMARK_LENGTH).default(''),
  }),
  command('house.set', { key: idSchema, value: houseValueSchema }),
  /** With `was`, it is refused unless that is still the `version` of the rules. */
  command('game.change', { definition: dataSchema, was: idSchema.optional() }),
  command('catalogue.save', { entry: dataSchema, secret: off }),
  command('catalogue.remove', { entryId: idSchema }),

  command('session.start', { name: nameSchema, lang: langSchema }),
  command('session.end', { lang: langSchema }),
] as const;
