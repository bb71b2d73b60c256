import { type Outlook, patchVitals } from '../core/arena';
import type { Declaration } from '../core/game';
import { type Problem, refuse } from '../core/refusal';
import { areOpposed } from '../core/sides';
import { isSurprised } from '../turn-order/fight';
import type { Blow } from './cards';
import { rollWith } from './check';
import { maxEnergy, maxHealth } from './derived';
import { isDead } from './dying';
import type { PsiHouse } from './house';
import { withGear } from './inventory';
import { type Means, meansFor, mustHit } from './means';
import type { AimedAction, PsiAction } from './moves';
import { DIE_SIDES, damageInRange } from './range';
import { land } from './results';
import { hits, totalOf } from './terms';
import type { Psi, PsiArena, PsiFigure } from './types';

const targetIdsOf = (action: AimedAction) =>
  action.type === 'attack' ? [action.targetId] : [...new Set(action.targetIds)];

/** Why a character cannot use these means just now, whatever the target. */
export function notReady({ vitals }: PsiFigure, { source }: Means): Problem | undefined {
  if (source.kind === 'power' && source.energy > vitals.energy) {
    return { code: 'psi.notEnoughEnergy', details: { needed: source.energy, energy: vitals.energy } };
  }
  const isRecharging = vitals.recharging.some(({ weaponId }) => weaponId === source.id);
  return isRecharging ? { code: 'psi.recharging', details: { weapon: source.name } } : undefined;
}

/** How much healing or energy a character could take from these means. Undefined for means that give neither. */
export function roomFor(
  { result }: Means,
  { sheet, vitals }: PsiFigure,
  house: PsiHouse,
): number | undefined {
  if (result.type === 'heal') return maxHealth(sheet) - vitals.health;
  return result.type === 'energy' ? maxEnergy(sheet, house) - vitals.energy : undefined;
}

function vetTarget(
  arena: Outlook<Psi>,
  actor: PsiFigure,
  { reach, result, source }: Means,
  targetId: string,
): void {
  const { side, vitals } = reach === 'enemy' ? arena.foe(targetId, actor.id) : arena.named(targetId);
  if (reach === 'ally' && areOpposed(side, actor.side)) refuse('notAnAlly');
  if (isDead(vitals)) refuse('psi.targetDead');
  if (result.type === 'cleanse' && vitals.effects.length === 0) refuse('psi.nothingToCleanse');
  if (result.type === 'timed' && result.oncePerFight && vitals.suffered.includes(source.id))
    refuse('psi.oncePerFight', { name: source.name });
}

export function declareAction(arena: Outlook<Psi>, actorId: string, action: PsiAction): Declaration {
  const actor = arena.figure(actorId);
  if (action.type === 'aim') return actor.vitals.aiming ? refuse('psi.alreadyAiming') : { foeIds: [] };
  const means = meansFor(actor, action, arena.house);
  const targetIds = targetIdsOf(action);
  if (targetIds.length > means.targets) refuse('psi.tooManyTargets', { max: means.targets });
  for (const targetId of targetIds) vetTarget(arena, actor, means, targetId);
  // Only of the actor's own side, since the other's figures may be closed.
  const isWasted = (target: PsiFigure) =>
    target.side === actor.side && roomFor(means, target, arena.house) === 0;
  if (targetIds.every((id) => isWasted(arena.figure(id)))) refuse('psi.nothingToRestore');
  const problem = notReady(actor, means);
  return problem
    ? refuse(problem.code, problem.details)
    : { foeIds: means.reach === 'enemy' ? targetIds : [] };
}

/** Energy goes even on a miss (P24), as do a grenade and a charge. */
function pay(arena: PsiArena, { id, sheet, vitals }: PsiFigure, { source }: Means): void {
  if (source.kind === 'power') patchVitals(arena, id, { energy: vitals.energy - source.energy });
  if (source.kind === 'item' && source.usedUp) arena.update(id, { sheet: withGear(sheet, source, -1) });
  if (source.kind !== 'weapon') return;
  // This turn's end ticks the count too, hence the extra one.
  const cooling = source.recharge > 0 ? [{ weaponId: source.id, turns: source.recharge + 1 }] : [];
  patchVitals(arena, id, { wielded: source.id, recharging: [...vitals.recharging, ...cooling] });
}

function rollDodge(arena: PsiArena, means: Means, target: PsiFigure) {
  const terms = means.resistance(target);
  return isSurprised(arena.fight, target.id)
    ? { by: target.id, terms, total: totalOf(terms) }
    : rollWith(arena, target.id, terms);
}

function rollAmount(arena: PsiArena, { result, bonus }: Means) {
  if (!('range' in result)) return undefined;
  const die = arena.rollDie(DIE_SIDES);
  const picked = damageInRange(result.range, die);
  return {
    of: result.type,
    die,
    working: { range: result.range, picked, terms: bonus, total: picked + totalOf(bonus) },
  };
}

/** Dice are drawn for the attacker, each defender, then the amount (P15). Targets share the first and last (P25). */
function resolveAimed(arena: PsiArena, actorId: string, action: AimedAction): void {
  const actor = arena.figure(actorId);
  const means = meansFor(actor, action, arena.house);
  const targets = targetIdsOf(action).map((id) => arena.figure(id));
  pay(arena, actor, means);

  const roll = targets.some((target) => mustHit(means, actor, target))
    ? rollWith(arena, actorId, means.hit)
    : undefined;
  if (roll) patchVitals(arena, actorId, { aiming: false });
  const tries = targets.map((target) => {
    const dodge = roll && mustHit(means, actor, target) ? rollDodge(arena, means, target) : undefined;
    return {
      targetId: target.id,
      dodge,
      landed: !roll || !dodge || hits(roll.total, dodge.total, arena.house),
    };
  });
  const amount = tries.some(({ landed }) => landed) ? rollAmount(arena, means) : undefined;

  const effectId = action.type === 'attack' ? undefined : action.effectId;
  const blows = tries.map(({ targetId, dodge, landed }): Blow => {
    const landing = { means, amount: amount?.working.total ?? 0, actorId, onAlly: !dodge, effectId };
    return {
      targetId,
      ...(dodge && { dodge }),
      ...(landed ? land(arena, targetId, landing) : { outcome: 'missed' }),
    };
  });
  const { name, note } = means.source;
  const told = {
    ...(roll && { roll }),
    ...(amount && { amount }),
    ...(note && means.result.type === 'narrated' && { note }),
  };
  arena.tell({ type: action.type, by: actorId, name, ...told, blows }, [
    actorId,
    ...targets.map(({ id }) => id),
  ]);
}

export function resolveAction(arena: PsiArena, actorId: string, action: PsiAction): void {
  if (action.type === 'aim') {
    patchVitals(arena, actorId, { aiming: true });
    arena.note({ type: 'aimed' }, [actorId]);
  } else {
    resolveAimed(arena, actorId, action);
  }
}
