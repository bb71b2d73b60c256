import { clamp } from '../core/dice';
import { refuse } from '../core/refusal';
import type { Term } from './cards';
import { findSkill } from './derived';
import type { PsiHouse } from './house';
import type { PsiCheck } from './moves';
import { DIE_SIDES } from './range';
import { attributeTerms, nonZero, skillTerms, totalOf } from './terms';
import type { PsiFigure, PsiTable } from './types';

/** P10. One skill counts (P7). */
export const checkTerms = (figure: PsiFigure, check: PsiCheck, house: PsiHouse): Term[] => [
  ...attributeTerms(figure, check.attribute, house),
  ...skillTerms(
    check.skill
      ? findSkill(figure.sheet, check.skill)
      : figure.sheet.skills.find(({ id }) => id === check.skillId),
  ),
  ...nonZero([{ source: 'modifier', value: check.modifier }]),
];

/** The chance that d6 + `bonus` exceeds the number. */
export const checkChance = (bonus: number, against: number): number =>
  clamp(DIE_SIDES + bonus - against, 0, DIE_SIDES) / DIE_SIDES;

export function rollWith(table: PsiTable, by: string, terms: Term[]) {
  const die = table.rollDie(DIE_SIDES);
  return { by, die, terms, total: die + totalOf(terms) };
}

export function vetCheck(table: PsiTable, id: string, { skillId }: PsiCheck): void {
  if (skillId !== null && !table.figure(id).sheet.skills.some((skill) => skill.id === skillId))
    refuse('psi.noSuchSkill');
}

const rollCheck = (table: PsiTable, id: string, check: PsiCheck) => ({
  attribute: check.attribute,
  roll: rollWith(table, id, checkTerms(table.figure(id), check, table.house)),
});

export function makeCheck(table: PsiTable, id: string, check: PsiCheck): void {
  const { against } = check;
  const rolled = rollCheck(table, id, check);
  table.tell(
    { type: 'check', ...rolled, against, passed: against === null ? null : rolled.roll.total > against },
    [id],
  );
}

/** P11: a tie changes nothing. */
export function makeContest(
  table: PsiTable,
  first: { id: string; check: PsiCheck },
  second: { id: string; check: PsiCheck },
): void {
  const [a, b] = [rollCheck(table, first.id, first.check), rollCheck(table, second.id, second.check)];
  const lead = a.roll.total - b.roll.total;
  table.tell(
    { type: 'contest', sides: [a, b], winnerId: lead === 0 ? null : lead > 0 ? first.id : second.id },
    [first.id, second.id],
  );
}
