import { patchVitals } from '../core/arena';
import { isInFight } from '../turn-order/fight';
import type { Blow } from './cards';
import { maxEnergy, maxHealth } from './derived';
import { withHealth } from './dying';
import type { Means } from './means';
import type { TimedEffect } from './sheet';
import { damageThrough, soakTerms, totalOf } from './terms';
import type { PsiArena, PsiFigure } from './types';

/** The effect that a cleansing ends: the one named, or else the first that its caster would want gone. */
export function effectToEnd(
  { vitals: { effects } }: PsiFigure,
  onAlly: boolean,
  effectId?: string,
): TimedEffect | undefined {
  return (
    effects.find(({ id }) => id === effectId) ??
    effects.find(({ harmful }) => harmful === onAlly) ??
    effects[0]
  );
}

interface Landing {
  means: Means;
  /** The damage, healing or energy that was rolled. */
  amount: number;
  actorId: string;
  onAlly: boolean;
  effectId: string | undefined;
}

/** Does to one target what the means do. */
export function land(
  arena: PsiArena,
  targetId: string,
  { means, amount, actorId, onAlly, effectId }: Landing,
): Omit<Blow, 'targetId'> {
  const { house } = arena;
  const target = arena.figure(targetId);
  const { sheet, vitals } = target;
  const { result, source } = means;
  switch (result.type) {
    case 'damage': {
      const soak = soakTerms(target, means.piercing, house);
      const dealt = damageThrough(amount, totalOf(soak), house);
      arena.update(targetId, { vitals: withHealth(vitals, vitals.health - dealt, house) });
      return { outcome: dealt > 0 ? 'wounded' : 'stopped', soak, dealt };
    }
    case 'heal': {
      const health = Math.min(vitals.health + Math.max(amount, 1), maxHealth(sheet));
      arena.update(targetId, { vitals: withHealth(vitals, health, house) });
      return { outcome: 'healed', dealt: health - vitals.health };
    }
    case 'energy': {
      const energy = Math.min(vitals.energy + Math.max(amount, 1), maxEnergy(sheet, house));
      patchVitals(arena, targetId, { energy });
      return { outcome: 'energised', dealt: energy - vitals.energy };
    }
    case 'timed': {
      const { type: _type, oncePerFight, ...lasting } = result;
      const effect = {
        id: source.id,
        name: source.name,
        ...lasting,
        harmful: means.reach === 'enemy',
        // A turn in hand is spent inside another's, and neither of the two counts (T11).
        fresh: arena.fight?.current === targetId || (targetId === actorId && isInFight(arena.fight, actorId)),
      };
      patchVitals(arena, targetId, {
        // Casting it again renews it (P27).
        effects: [...vitals.effects.filter(({ id }) => id !== source.id), effect],
        suffered: oncePerFight && arena.fight ? [...vitals.suffered, source.id] : vitals.suffered,
      });
      return { outcome: 'affected', dealt: result.turns };
    }
    case 'cleanse': {
      const ended = effectToEnd(target, onAlly, effectId);
      patchVitals(arena, targetId, { effects: vitals.effects.filter((effect) => effect !== ended) });
      return { outcome: 'cleansed', ...(ended && { ended: ended.name }) };
    }
    case 'narrated':
      return { outcome: 'narrated' };
  }
}
