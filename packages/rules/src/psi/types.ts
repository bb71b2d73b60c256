import type { Figure, Table } from '../core/game';
import type { PsiCard } from './cards';
import type { PsiHouse } from './house';
import type { PsiAction, PsiCheck } from './moves';
import type { PsiSheet, PsiVitals } from './sheet';

export interface Psi {
  sheet: PsiSheet;
  vitals: PsiVitals;
  house: PsiHouse;
  action: PsiAction;
  check: PsiCheck;
  card: PsiCard;
  // Dodging is rolled at once (P15), so a defender has nothing to choose.
  habits: Record<string, never>;
  answer: Record<string, never>;
}

export type PsiFigure = Figure<Psi>;
export type PsiTable = Table<Psi>;
