import { sameLabel } from '../core/label';
import { sum } from '../core/numbers';
import type { Problem } from '../core/refusal';
import { blankSheet, type DotsSheet } from './sheet';

/** What a new character may spread (D2, D3, D4). */
export const CREATION = { dots: 14, cap: 4, fours: 1, threes: 2, specialisationDice: 2 } as const;

/** What a spread of dots uses of each limit. */
export function spreadOf(skills: DotsSheet['skills']) {
  const dots = Object.values(skills);
  return {
    total: sum(dots),
    highest: Math.max(...dots),
    fours: dots.filter((each) => each === 4).length,
    threes: dots.filter((each) => each === 3).length,
  };
}

export function brokenSpreadLimits(skills: DotsSheet['skills']): Problem[] {
  const { total, highest, fours, threes } = spreadOf(skills);
  const problems: Problem[] = [];
  if (total < CREATION.dots)
    problems.push({ code: 'dots.dotsLeft', details: { count: CREATION.dots - total } });
  if (total > CREATION.dots)
    problems.push({ code: 'dots.dotsOver', details: { count: total - CREATION.dots } });
  if (highest > CREATION.cap) problems.push({ code: 'dots.aboveFour' });
  if (fours > CREATION.fours) problems.push({ code: 'dots.tooManyFours' });
  if (threes > CREATION.threes) problems.push({ code: 'dots.tooManyThrees' });
  return problems;
}

export function brokenLimits(sheet: DotsSheet): Problem[] {
  const problems = brokenSpreadLimits(sheet.skills);
  const blank = blankSheet();
  // Two dice come only as two specialisations or as one expertise.
  if (sum(sheet.specialisations.map(({ dice }) => dice)) !== CREATION.specialisationDice)
    problems.push({ code: 'dots.specialisationCount' });
  const twice = sheet.specialisations.find(
    ({ skill, name }, index, all) =>
      name !== '' &&
      all.slice(0, index).some((other) => other.skill === skill && sameLabel(other.name, name)),
  );
  if (twice) problems.push({ code: 'dots.specialisationKnown', details: { name: twice.name } });
  if (sheet.health !== blank.health || sheet.will !== blank.will)
    problems.push({ code: 'dots.notFiveAndFive' });
  if (sheet.xp > 0 || sheet.ledger.length > 0) problems.push({ code: 'hasExperience' });
  return problems;
}
