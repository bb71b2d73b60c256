import { sum } from '../core/dice';
import type { Term } from './cards';
import { findSkill, wornArmour } from './derived';
import type { Weapon } from './gear';
import type { PsiHouse } from './house';
import type { Attribute } from './sheet';
import { bonusOf, type PsiSkill, skillRef } from './skills';
import type { PsiFigure } from './types';

/** The attribute at which Strength and Intellect add nothing to damage (P17, P26). */
const BASELINE = 8;

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0);

export const attributeTerms = ({ sheet }: PsiFigure, attribute: Attribute): Term[] => [
  { source: attribute, value: sheet.attributes[attribute] },
];

export const skillTerms = (skill: PsiSkill | undefined): Term[] =>
  skill ? nonZero([{ source: 'skill', name: skill.name, value: bonusOf(skill) }]) : [];

/** P14. */
export const hitTerms = (attacker: PsiFigure, weapon: Weapon): Term[] => [
  ...attributeTerms(attacker, weapon.melee ? 'flexibility' : 'perception'),
  ...skillTerms(findSkill(attacker.sheet, weapon.skill)),
  ...nonZero([{ source: 'gear', name: weapon.name, value: weapon.toHit }]),
];

/** P7, P14. */
export function dodgeTerms(target: PsiFigure): Term[] {
  const armour = wornArmour(target.sheet);
  return [
    ...attributeTerms(target, 'reaction'),
    ...skillTerms(findSkill(target.sheet, skillRef('dodge'))),
    ...nonZero(armour ? [{ source: 'gear', name: armour.name, value: armour.toDodge }] : []),
  ];
}

/** P17, P18. */
export const damageTerms = ({ sheet }: PsiFigure, weapon: Weapon, house: PsiHouse): Term[] => [
  ...nonZero(weapon.melee ? [{ source: 'strength', value: sheet.attributes.strength - BASELINE }] : []),
  ...(house.weaponSkill === 'hitAndDamage' ? skillTerms(findSkill(sheet, weapon.skill)) : []),
];

/** P19, P20. */
export function soakTerms(target: PsiFigure, piercing: number, house: PsiHouse): Term[] {
  const armour = Math.max(0, (wornArmour(target.sheet)?.armour ?? 0) - piercing);
  return nonZero([
    { source: 'armour', value: armour },
    { source: 'toughness', value: target.sheet.attributes.toughness },
    { source: 'house', value: house.extraSoak },
  ]);
}
