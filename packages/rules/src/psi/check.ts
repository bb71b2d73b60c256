import { clamp } from '../core/dice';
import { refuse } from '../core/refusal';
import type { Term } from './cards';
import type { PsiCheck } from './moves';
import { SIDES } from './range';
import { attributeTerms, nonZero, skillTerms, totalOf } from './terms';
import type { PsiFigure, PsiTable } from './types';

/** P10. */
export const checkTerms = (figure: PsiFigure, check: PsiCheck): Term[] => [
  ...attributeTerms(figure, check.attribute),
  ...skillTerms(figure.sheet.skills.find(({ id }) => id === check.skillId)),
  ...nonZero([{ source: 'modifier', value: check.modifier }]),
];

/** The chance that d6 + `bonus` exceeds the number. */
export const checkChance = (bonus: number, against: number): number =>
  clamp(SIDES + bonus - against, 0, SIDES) / SIDES;

export function rollWith(table: PsiTable, by: string, terms: Term[]) {
  const die = table.rollDie(SIDES);
  return { by, die, terms, total: die + totalOf(terms) };
}

export function makeCheck(table: PsiTable, id: string, check: PsiCheck): void {
  const figure = table.figure(id);
  const { attribute, skillId, against } = check;
  if (skillId !== null && !figure.sheet.skills.some((skill) => skill.id === skillId))
    refuse('psi.noSuchSkill');
  const roll = rollWith(table, id, checkTerms(figure, check));
  table.tell(
    { type: 'check', attribute, roll, against, passed: against === null ? null : roll.total > against },
    [id],
  );
}
