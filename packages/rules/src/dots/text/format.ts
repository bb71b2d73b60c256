import { type Label, type Locale, labelIn } from '../../core/label';
import { type Affliction, type DotsSheet, PENALISED, SKILLS } from '../sheet';
import type { SheetDraft } from './draft';
import { escaped } from './markup';
import { parseSheet } from './parse';
import { FIELD_NAMES, type Field, TAGS } from './vocabulary';

/** A line that holds a user's text, which is escaped only if it would otherwise read back as something else. */
function lineWith(
  text: string,
  write: (text: string) => string,
  read: (draft: SheetDraft) => string | undefined,
): string {
  const readsBack = (written: string) => {
    const { draft, problems } = parseSheet(`${FIELD_NAMES.spirit.en} 1\n${write(written)}`);
    return problems.length === 0 && read(draft) === text;
  };
  return write(escaped(text, readsBack));
}

function afflictionLine({ kind, name, penalties, cure }: Affliction, term: (field: Field) => string): string {
  const list =
    PENALISED.flatMap((what) => (penalties[what] ? [`${term(what)} −${penalties[what]}`] : [])).join(', ') ||
    '–';
  const head = lineWith(
    name,
    (text) => `${term(kind)}: ${text} (${list})`,
    ({ afflictions }) => afflictions[0]?.name,
  );
  if (cure === '') return head;
  return lineWith(
    cure,
    (text) => `${head}: ${text}`,
    ({ afflictions: [read] }) => (read?.name === name ? read.cure : undefined),
  );
}

/** Writes a character in the notation that `parseSheet` reads. The ledger is all that it leaves out. */
export function formatSheet(
  { name, sheet, notes = '' }: { name: Label; sheet: DotsSheet; notes?: string },
  locale: Locale,
): string {
  const term = (field: Field) => FIELD_NAMES[field][locale];
  const row = (mark: string, count: number) => mark.repeat(count) || '–';
  const skills = SKILLS.flatMap((skill) => [
    `${term(skill)} ${row('•', sheet.skills[skill])}`,
    ...sheet.specialisations
      .filter((each) => each.skill === skill)
      .map((each) =>
        lineWith(
          labelIn(each.name, locale),
          (text) => `== ${text} (${TAGS[each.dice - 1]?.[locale]})`,
          ({ specialisations: [read, more] }) => (more ? undefined : read?.name),
        ),
      ),
  ]);
  return [
    lineWith(
      labelIn(name, locale),
      (text) => `${term('name')}: ${text}`,
      (draft) => draft.name,
    ),
    ...skills,
    `${term('health')} ${row('♥', sheet.health)}`,
    `${term('will')} ${row('♦', sheet.will)}`,
    ...(sheet.xp > 0 ? [`${term('xp')}: ${sheet.xp}`] : []),
    ...sheet.afflictions.map((affliction) => afflictionLine(affliction, term)),
    ...(notes.trim() ? [`${term('notes')}:`, notes.trim()] : []),
  ].join('\n');
}
