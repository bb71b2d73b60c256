import * as z from 'zod';
import type { Game } from '../core/game';
import { psiPlay } from './play';
import { psiCardSchema, psiNoteSchema } from './schemas/cards';
import { psiEntrySchema } from './schemas/gear';
import { psiHouseSchema } from './schemas/house';
import { psiActionSchema, psiChangeSchema, psiCheckSchema } from './schemas/moves';
import { psiSheetSchema, psiVitalsSchema } from './schemas/sheet';
import type { Psi } from './types';

export const psiGame: Game<Psi> = {
  ...psiPlay,
  schemas: {
    sheet: psiSheetSchema,
    vitals: psiVitalsSchema,
    habits: z.strictObject({}),
    house: psiHouseSchema,
    action: psiActionSchema,
    check: psiCheckSchema,
    answer: z.strictObject({}),
    change: psiChangeSchema,
    card: psiCardSchema,
    note: psiNoteSchema,
    entry: psiEntrySchema,
  },
};
