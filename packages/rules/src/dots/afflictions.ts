import { patchSheet, patchVitals } from '../core/arena';
import { sum } from '../core/numbers';
import { refuse } from '../core/refusal';
import { type Affliction, type DotsSheet, MAX_AFFLICTIONS, type Penalised } from './sheet';
import type { DotsArena } from './types';

/** D9: they add up. */
export const penaltyTo = ({ afflictions }: DotsSheet, what: Penalised): number =>
  sum(afflictions.map(({ penalties }) => penalties[what] ?? 0));

export const maxHealth = (sheet: DotsSheet): number => Math.max(1, sheet.health - penaltyTo(sheet, 'health'));
export const maxWill = (sheet: DotsSheet): number => Math.max(0, sheet.will - penaltyTo(sheet, 'will'));

export function afflict(arena: DotsArena, id: string, given: Omit<Affliction, 'id'>): void {
  arena.requireGm();
  const { sheet, vitals } = arena.figure(id);
  if (sheet.afflictions.length >= MAX_AFFLICTIONS)
    refuse('listFull', { list: 'afflictions', max: MAX_AFFLICTIONS });
  const affliction = { id: arena.newId(), ...given };
  const afflicted = { ...sheet, afflictions: [...sheet.afflictions, affliction] };
  arena.update(id, { sheet: afflicted });
  patchVitals(arena, id, {
    health: Math.min(vitals.health, maxHealth(afflicted)),
    will: Math.min(vitals.will, maxWill(afflicted)),
  });
  arena.note({ type: 'afflicted', affliction }, [id], { statistics: true });
}

/** The maximum comes back at once, and what was lost returns with rest. */
export function cure(arena: DotsArena, id: string, afflictionId: string): void {
  arena.requireGm();
  const { afflictions } = arena.figure(id).sheet;
  const affliction = afflictions.find((each) => each.id === afflictionId) ?? refuse('dots.noSuchAffliction');
  patchSheet(arena, id, { afflictions: afflictions.filter((each) => each !== affliction) });
  arena.note({ type: 'cured', affliction }, [id], { statistics: true });
}
