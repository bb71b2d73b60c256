import fc from 'fast-check';
import { lineSchema, nameSchema } from '../core/schemas';
import { PENALISED, SKILLS } from '../dots/sheet';
import { ATTRIBUTES } from '../psi/sheet';
import { FIST, STARTER_GEAR } from '../psi/starter-gear';
import { STARTER_POWERS } from '../psi/starter-powers';

/** Pieces that mean something to the sheet's notation, to be put where they mean nothing. */
export const TRICKY = [
  '==',
  '(',
  ')',
  '[b]',
  '[/b]',
  '**',
  '*',
  '_',
  '\\',
  ', ',
  '; ',
  ': ',
  ' - ',
  '—',
  ' ',
  '  ',
  '\u00a0',
  '\u200d',
  '|',
  '#',
  '"',
  '«',
  '»',
  '<br>',
  '+2',
  '3/5',
  '•••',
  '♥',
  '1) ',
  'ЭКСП',
  'спец',
  'Дух 3',
  'Will',
  'Имя',
  'Заметки',
  'топор',
  'й',
  'e\u0301',
  '😀',
  '\u{f0000}',
];

const pieces = (maxLength) =>
  fc
    .array(fc.oneof(fc.constantFrom(...TRICKY), fc.string({ unit: 'grapheme', maxLength: 2 })), { maxLength })
    .map((parts) => parts.join('').trim());
export const anyName = pieces(6).filter((name) => nameSchema.safeParse(name).success);
const anyLine = pieces(8).filter((line) => lineSchema(200).safeParse(line).success);
export const anyNotes = fc.array(pieces(5), { maxLength: 4 }).map((lines) => lines.join('\n').trim());

const between = (min, max) => fc.integer({ min, max });
const each = (keys, value) =>
  fc.record(Object.fromEntries(keys.map((key) => [key, value])), { noNullPrototype: true });
const withIds = (item, maxLength) =>
  fc.array(item, { maxLength }).map((items) => items.map((one, index) => ({ id: `id${index}`, ...one })));
const record = (shape) => fc.record(shape, { noNullPrototype: true });

export const anyDotsSheet = record({
  skills: each(SKILLS, between(0, 7)),
  specialisations: withIds(
    record({ skill: fc.constantFrom(...SKILLS), name: anyName, dice: between(1, 3) }),
    4,
  ),
  health: between(1, 30),
  will: between(0, 30),
  afflictions: withIds(
    record({
      name: anyName,
      kind: fc.constantFrom('injury', 'curse'),
      penalties: fc.dictionary(fc.constantFrom(...PENALISED), between(1, 9), { noNullPrototype: true }),
      cure: anyLine,
    }),
    2,
  ),
  xp: between(0, 50),
  ledger: fc.array(record({ xp: between(1, 9), reason: anyLine }), { maxLength: 2 }),
});

const ownWeapon = record({ name: anyName, weight: between(0, 999) }).map((own) => ({
  ...FIST,
  id: 'own',
  ...own,
}));

export const anyPsiSheet = record({
  attributes: each(ATTRIBUTES, between(1, 30)),
  skills: withIds(
    record({
      name: anyName,
      rank: between(1, 5),
      bonuses: fc.array(between(0, 10), { minLength: 5, maxLength: 5 }),
    }),
    3,
  ),
  inventory: fc.uniqueArray(
    record({
      gear: fc.oneof(fc.constantFrom(...Object.values(STARTER_GEAR)), ownWeapon),
      count: between(1, 9),
    }),
    { selector: ({ gear }) => gear.id },
  ),
  worn: fc.constantFrom(null, 'vest'),
  powers: fc.subarray(Object.values(STARTER_POWERS)),
  xp: between(0, 9999),
  advances: between(0, 5),
});
