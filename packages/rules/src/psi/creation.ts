import { dequal } from 'dequal/lite';
import { sum } from '../core/dice';
import type { Problem } from '../core/refusal';
import type { PsiEntry } from './gear';
import type { PsiSheet } from './sheet';

/** P1, P2. */
export const TIERS = {
  novice: { base: 8, cap: 9, points: 5, ranks: [1, 1, 1], powers: 2 },
  professional: { base: 11, cap: 13, points: 5, ranks: [3, 2, 1], powers: 2 },
} as const;
export type Tier = keyof typeof TIERS;

/** The tier that a sheet is nearer to. */
export function tierOf({ attributes }: PsiSheet): Tier {
  const values = Object.values(attributes);
  return sum(values) / values.length >= 10 ? 'professional' : 'novice';
}

export const pointsSpent = ({ attributes }: PsiSheet, tier: Tier): number =>
  sum(Object.values(attributes).map((value) => value - TIERS[tier].base));

export function brokenLimits(sheet: PsiSheet, catalogue: readonly PsiEntry[]): Problem[] {
  const tier = tierOf(sheet);
  const { base, cap, points, ranks, powers } = TIERS[tier];
  const left = points - pointsSpent(sheet, tier);
  const problems: Problem[] = [];
  if (Object.values(sheet.attributes).some((value) => value < base || value > cap)) {
    problems.push({ code: 'psi.attributeRange', details: { min: base, max: cap } });
  }
  if (left !== 0)
    problems.push({
      code: left > 0 ? 'psi.pointsLeft' : 'psi.pointsOver',
      details: { count: Math.abs(left) },
    });
  if (
    !dequal(
      sheet.skills.map(({ rank }) => rank).sort((a, b) => b - a),
      ranks,
    )
  ) {
    problems.push({ code: 'psi.skillRanks', details: { ranks: ranks.join(', ') } });
  }
  if (sheet.powers.length !== powers) problems.push({ code: 'psi.powerCount', details: { count: powers } });
  // A player picks from the catalogue, and never writes a damage figure.
  for (const held of [
    ...sheet.inventory.map(({ gear }) => gear),
    ...sheet.powers,
    ...(sheet.fist ? [sheet.fist] : []),
  ]) {
    if (!catalogue.some((entry) => dequal(entry, held)))
      problems.push({ code: 'psi.notInCatalogue', details: { name: held.name } });
  }
  if (sheet.xp > 0 || sheet.advances > 0) problems.push({ code: 'hasExperience' });
  return problems;
}
