import { refuse } from '../core/refusal';
import { patchVitals } from '../core/table';
import type { PsiHouse } from './house';
import type { PsiVitals } from './sheet';
import type { PsiTable } from './types';

/** P21. */
const TURNS_UNTIL_FATE = 3;

export const isDead = ({ down }: PsiVitals): boolean => down?.fate === 'dead';

/** Whether the GM is being asked if this character dies. */
export const awaitsFate = ({ down }: PsiVitals): boolean =>
  down?.fate === 'open' && down.turns >= TURNS_UNTIL_FATE;

/** Every change of Health goes through here, so that being down always goes with having none. */
export function withHealth(vitals: PsiVitals, health: number, house: PsiHouse): PsiVitals {
  if (health > 0) return { ...vitals, health, down: null };
  return {
    ...vitals,
    health: 0,
    aiming: false,
    down: vitals.down ?? { turns: 0, fate: house.atZero === 'dead' ? 'dead' : 'open' },
  };
}

export function ruleOnFate(table: PsiTable, id: string, dies: boolean): void {
  table.requireGm();
  const down = table.figure(id).vitals.down ?? refuse('psi.notDown');
  const fate = dies ? 'dead' : 'spared';
  if (down.fate === fate) refuse('noChange');
  patchVitals(table, id, { down: { ...down, fate } });
  table.note({ type: dies ? 'died' : 'spared' }, [id]);
}
