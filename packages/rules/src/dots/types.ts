import type { Figure, Table } from '../core/game';
import type { DotsCard } from './cards';
import type { DotsHouse } from './house';
import type { DotsAction, DotsAnswer, DotsCheck } from './moves';
import type { DotsHabits, DotsSheet, DotsVitals } from './sheet';

export interface Dots {
  sheet: DotsSheet;
  vitals: DotsVitals;
  habits: DotsHabits;
  house: DotsHouse;
  action: DotsAction;
  check: DotsCheck;
  answer: DotsAnswer;
  card: DotsCard;
}

export type DotsFigure = Figure<Dots>;
export type DotsTable = Table<Dots>;
