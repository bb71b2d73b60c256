import { sum } from '../core/numbers';
import type { Term } from './cards';
import { findSkill, overloadPenalty, wornArmour } from './derived';
import type { PsiHouse } from './house';
import type { Attribute } from './sheet';
import { bonusOf, type PsiSkill, skillRef } from './skills';
import type { PsiFigure } from './types';

/** Aiming adds this to the next attack (P13). */
const AIM_BONUS = 2;
export const COVER_BONUS = 2;

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0);

/** An attribute as it is rolled: with the room's conditions, and what a heavy load takes from it (P5). */
export function attributeTerms(
  { sheet, modifiers = [] }: PsiFigure,
  attribute: Attribute,
  house: PsiHouse,
): Term[] {
  const slowed = attribute === 'reaction' || attribute === 'flexibility';
  return [
    { source: attribute, value: sheet.attributes[attribute] },
    ...nonZero(slowed ? [{ source: 'overload', value: -overloadPenalty(sheet, house) }] : []),
    ...modifiers.map((modifier): Term => ({ source: 'effect', ...modifier })),
  ];
}

export const skillTerms = (skill: PsiSkill | undefined): Term[] =>
  skill ? nonZero([{ source: 'skill', name: skill.name, value: bonusOf(skill) }]) : [];

const effectTerms = ({ vitals }: PsiFigure, what: 'toHit' | 'toDodge' | 'soak' | 'armour'): Term[] =>
  nonZero(vitals.effects.map((effect) => ({ source: 'effect', name: effect.name, value: effect[what] })));

/** What the moment adds to any roll to hit: aim, timed effects and the GM's word. */
export const circumstanceTerms = (attacker: PsiFigure): Term[] => [
  ...effectTerms(attacker, 'toHit'),
  ...nonZero([
    { source: 'aim', value: attacker.vitals.aiming ? AIM_BONUS : 0 },
    { source: 'modifier', value: attacker.vitals.standing.toHit },
  ]),
];

/** A target dodges with Reaction and one skill (P7, P14). */
export function dodgeTerms(target: PsiFigure, house: PsiHouse): Term[] {
  const armour = wornArmour(target.sheet);
  return [
    ...attributeTerms(target, 'reaction', house),
    ...skillTerms(findSkill(target.sheet, skillRef('dodge'))),
    ...nonZero(armour ? [{ source: 'gear', name: armour.name, value: armour.toDodge }] : []),
    ...effectTerms(target, 'toDodge'),
    ...nonZero([{ source: 'modifier', value: target.vitals.standing.toDodge }]),
  ];
}

/** Armour and Toughness come off the damage (P19, P20). `piercing` is null where armour does not count (P26). */
export function soakTerms(target: PsiFigure, piercing: number | null, house: PsiHouse): Term[] {
  const worn = (wornArmour(target.sheet)?.armour ?? 0) + totalOf(effectTerms(target, 'armour'));
  return nonZero([
    { source: 'armour', value: piercing === null ? 0 : Math.max(0, worn - piercing) },
    { source: 'toughness', value: target.sheet.attributes.toughness },
    ...effectTerms(target, 'soak'),
    { source: 'house', value: house.extraSoak },
  ]);
}

/** An attack must exceed the dodge, unless the house lets a tie hit (P14, P15). */
export const hits = (attack: number, dodge: number, house: PsiHouse): boolean =>
  attack > dodge || (attack === dodge && house.tie === 'hits');

/** Soak comes off the damage, down to the house's least (P19, P20). */
export const damageThrough = (damage: number, soak: number, house: PsiHouse): number =>
  Math.max(damage - soak, house.leastDamage);
