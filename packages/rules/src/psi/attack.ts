import { refuse } from '../core/refusal';
import type { Blow, Term } from './cards';
import { rollWith } from './check';
import { weaponsOf } from './derived';
import type { Weapon } from './gear';
import type { PsiHouse } from './house';
import type { PsiAttack } from './moves';
import { damageInRange, type Range, SIDES } from './range';
import { FIST } from './starter-gear';
import { damageTerms, dodgeTerms, hitTerms, soakTerms, totalOf } from './terms';
import type { PsiFigure, PsiTable } from './types';

export const wieldedBy = ({ sheet, vitals }: PsiFigure): Weapon =>
  weaponsOf(sheet).find(({ id }) => id === vitals.wielded) ?? FIST;

export const isRecharging = ({ vitals }: PsiFigure, weapon: Weapon): boolean =>
  vitals.recharging.some(({ weaponId }) => weaponId === weapon.id);

/** P14, P15. */
export const hits = (attack: number, dodge: number, house: PsiHouse): boolean =>
  attack > dodge || (attack === dodge && house.tie === 'hits');

/** P19, P20. */
export const damageThrough = (damage: number, soak: number, house: PsiHouse): number =>
  Math.max(damage - soak, house.leastDamage);

function weaponFor(attacker: PsiFigure, { weaponId }: PsiAttack): Weapon {
  if (weaponId === undefined) return wieldedBy(attacker);
  return weaponsOf(attacker.sheet).find(({ id }) => id === weaponId) ?? refuse('psi.noSuchGear');
}

export function declareAttack(table: PsiTable, attackerId: string, attack: PsiAttack): null {
  const attacker = table.figure(attackerId);
  const weapon = weaponFor(attacker, attack);
  table.foe(attack.targetId, attackerId);
  if (isRecharging(attacker, weapon)) refuse('psi.recharging', { weapon: weapon.name });
  return null;
}

function rollAmount(table: PsiTable, range: Range, terms: Term[]) {
  const die = table.rollDie(SIDES);
  const picked = damageInRange(range, die);
  return { die, working: { range, picked, terms, total: picked + totalOf(terms) } };
}

export function resolveAttack(table: PsiTable, attackerId: string, attack: PsiAttack): void {
  const { house } = table;
  const attacker = table.figure(attackerId);
  const target = table.figure(attack.targetId);
  const weapon = weaponFor(attacker, attack);

  // This turn's end ticks the count too, hence the extra one.
  const cooling = weapon.recharge > 0 ? [{ weaponId: weapon.id, turns: weapon.recharge + 1 }] : [];
  const recharging = [...attacker.vitals.recharging, ...cooling];
  table.update(attackerId, { vitals: { ...attacker.vitals, wielded: weapon.id, recharging } });

  const roll = rollWith(table, attackerId, hitTerms(attacker, weapon));
  const dodge = rollWith(table, target.id, dodgeTerms(target));
  const card = { type: 'attack', name: weapon.name, roll } as const;
  if (!hits(roll.total, dodge.total, house)) {
    table.tell({ ...card, blows: [{ dodge, outcome: 'missed', soak: [], dealt: 0 }] }, [
      attackerId,
      target.id,
    ]);
    return;
  }

  const damage = rollAmount(table, weapon.damage, damageTerms(attacker, weapon, house));
  const soak = soakTerms(target, weapon.piercing, house);
  const dealt = damageThrough(damage.working.total, totalOf(soak), house);
  table.update(target.id, {
    vitals: { ...target.vitals, health: Math.max(0, target.vitals.health - dealt) },
  });
  const blow: Blow = { dodge, outcome: dealt > 0 ? 'wounded' : 'stopped', soak, dealt };
  table.tell({ ...card, damage, blows: [blow] }, [attackerId, target.id]);
}
