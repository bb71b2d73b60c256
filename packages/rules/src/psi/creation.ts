import { dequal } from 'dequal/lite';
import { sameLabel } from '../core/label';
import { clamp, sum } from '../core/numbers';
import type { Problem } from '../core/refusal';
import type { PsiListing } from './gear';
import { attributesWith, type PsiSheet, type PsiVitals } from './sheet';
import { KNOWN_SKILLS, type PsiSkill, type SkillRef } from './skills';

/** What a new novice and a new professional start with (P1, P2). */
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

/** Whether a sheet has no experience, and no attribute or rank that its tier does not give. */
export function fitsTier(sheet: PsiSheet): boolean {
  const { base, cap, ranks } = TIERS[tierOf(sheet)];
  return (
    sheet.xp === 0 &&
    sheet.advances === 0 &&
    Object.values(sheet.attributes).every((value) => value >= base && value <= cap) &&
    sheet.skills.every(({ rank }) => rank <= ranks[0])
  );
}

/** The points that are placed stay placed, as far as the other tier allows. */
export function inTier(sheet: PsiSheet, tier: Tier): PsiSheet {
  const [from, to] = [TIERS[tierOf(sheet)], TIERS[tier]];
  return {
    ...sheet,
    attributes: attributesWith((attribute) =>
      clamp(sheet.attributes[attribute] - from.base + to.base, to.base, to.cap),
    ),
    skills: sheet.skills.map((skill, index) => ({ ...skill, rank: to.ranks[index] ?? skill.rank })),
  };
}

/** What makes a skill more than a player may write for themselves: a bonus above its rank, or another skill's name (P7). */
export function faultOfSkill(
  skill: Omit<PsiSkill, 'rank'>,
  others: readonly SkillRef[],
): Problem | undefined {
  const { id, name, bonuses = [] } = skill;
  if (bonuses.some((bonus, index) => bonus > index + 1))
    return { code: 'psi.bonusAboveRank', details: { name } };
  const known = Object.entries(KNOWN_SKILLS).map(([id, name]) => ({ id, name }));
  const isTaken =
    name !== '' && [...known, ...others].some((other) => other.id !== id && sameLabel(other.name, name));
  return isTaken ? { code: 'psi.skillNameTaken', details: { name } } : undefined;
}

export function brokenLimits(
  sheet: PsiSheet,
  catalogue: readonly PsiListing[],
  vitals?: PsiVitals,
): Problem[] {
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
  problems.push(
    ...sheet.skills.flatMap((skill, index) => faultOfSkill(skill, sheet.skills.slice(0, index)) ?? []),
  );
  if (sheet.powers.length !== powers) problems.push({ code: 'psi.powerCount', details: { count: powers } });
  // A player picks from the catalogue, and never writes a damage figure.
  for (const held of [
    ...sheet.inventory.map(({ gear }) => gear),
    ...sheet.powers,
    ...(sheet.fist ? [sheet.fist] : []),
  ]) {
    if (!catalogue.some((listing) => dequal(listing, held)))
      problems.push({ code: 'psi.notInCatalogue', details: { name: held.name } });
  }
  if (sheet.xp > 0 || sheet.advances > 0) problems.push({ code: 'hasExperience' });
  if (vitals?.effects.length) problems.push({ code: 'psi.underEffects' });
  return problems;
}
