import type { Outlook } from '../core/arena';
import { clamp } from '../core/numbers';
import { refuse } from '../core/refusal';
import type { Term } from './cards';
import { findSkill } from './derived';
import type { PsiHouse } from './house';
import type { PsiCheck } from './moves';
import { DIE_SIDES } from './range';
import { attributeTerms, nonZero, skillTerms, totalOf } from './terms';
import type { Psi, PsiArena, PsiFigure } from './types';

/** A check adds an attribute and a skill to the die (P10). One skill counts (P7). */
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

export function rollWith(arena: PsiArena, by: string, terms: Term[]) {
  const die = arena.rollDie(DIE_SIDES);
  return { by, die, terms, total: die + totalOf(terms) };
}

export function vetCheck(arena: Outlook<Psi>, id: string, { skillId }: PsiCheck): void {
  if (skillId !== null && !arena.figure(id).sheet.skills.some((skill) => skill.id === skillId))
    refuse('psi.noSuchSkill');
}

const rollCheck = (arena: PsiArena, id: string, check: PsiCheck) => ({
  attribute: check.attribute,
  roll: rollWith(arena, id, checkTerms(arena.figure(id), check, arena.house)),
});

export function makeCheck(arena: PsiArena, id: string, check: PsiCheck): void {
  const { against } = check;
  const rolled = rollCheck(arena, id, check);
  arena.tell(
    { type: 'check', ...rolled, against, passed: against === null ? null : rolled.roll.total > against },
    [id],
  );
}

/** P11: a tie changes nothing. */
export function makeContest(
  arena: PsiArena,
  first: { id: string; check: PsiCheck },
  second: { id: string; check: PsiCheck },
): void {
  const [a, b] = [rollCheck(arena, first.id, first.check), rollCheck(arena, second.id, second.check)];
  const lead = a.roll.total - b.roll.total;
  arena.tell(
    { type: 'contest', sides: [a, b], winnerId: lead === 0 ? null : lead > 0 ? first.id : second.id },
    [first.id, second.id],
  );
}
