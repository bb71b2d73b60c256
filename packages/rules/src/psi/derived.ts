import { sameLabel } from '../core/label';
import { sum } from '../core/numbers';
import type { Armour, Weapon } from './gear';
import type { PsiHouse } from './house';
import type { PsiSheet } from './sheet';
import type { PsiSkill, SkillRef } from './skills';
import { FIST } from './starter-gear';

/** Two Health for each point of Toughness (P3). */
export const maxHealth = ({ attributes }: Pick<PsiSheet, 'attributes'>): number => attributes.toughness * 2;

/** Wisdom sets the energy, by a house rule's factor (P8, P9). */
export const maxEnergy = ({ attributes }: Pick<PsiSheet, 'attributes'>, house: PsiHouse): number =>
  attributes.wisdom * house.energyPerWisdom;

/** What a point of Strength carries (P4), and each step of overload (P5), in hundredths. */
const LOAD_STEP = 300;

export const capacityOf = ({ attributes }: PsiSheet): number => attributes.strength * LOAD_STEP;

export const loadOf = ({ inventory }: PsiSheet): number =>
  sum(inventory.map(({ gear, count }) => gear.weight * count));

/** −1 Reaction and Flexibility for each started 3 units over the limit (P5). */
export const overloadPenalty = (sheet: PsiSheet, house: PsiHouse): number =>
  house.overload === 'slows' ? Math.max(0, Math.ceil((loadOf(sheet) - capacityOf(sheet)) / LOAD_STEP)) : 0;

/** What a character can attack with, the fist last. */
export const weaponsOf = ({ inventory, fist }: PsiSheet): Weapon[] => [
  ...inventory.flatMap(({ gear }) => (gear.kind === 'weapon' ? [gear] : [])),
  fist ?? FIST,
];

export function wornArmour({ inventory, worn }: PsiSheet): Armour | undefined {
  const gear = inventory.find((item) => item.gear.id === worn)?.gear;
  return gear?.kind === 'armour' ? gear : undefined;
}

/** Two players who each invent "Bows" have the same skill under two ids, so a name matches too. */
export const findSkill = ({ skills }: PsiSheet, wanted: SkillRef | null): PsiSkill | undefined =>
  wanted === null
    ? undefined
    : (skills.find(({ id }) => id === wanted.id) ?? skills.find(({ name }) => sameLabel(name, wanted.name)));
