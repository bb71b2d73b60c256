import type { Mark } from '../core/gauges';
import { choicesWaiting } from './advancement';
import { overloadPenalty } from './derived';
import type { PsiHouse } from './house';
import { COVER_BONUS } from './terms';
import type { PsiFigure } from './types';

export function marksOf(
  { sheet, vitals }: Pick<PsiFigure, 'sheet' | 'vitals'>,
  closed: boolean,
  house: PsiHouse,
): Mark[] {
  const { down, effects, aiming, standing } = vitals;
  if (down?.fate === 'dead') return [{ kind: 'dead', harmful: true }];
  const slowed = closed ? 0 : overloadPenalty(sheet, house);
  const marks: (Mark | false)[] = [
    down !== null && { kind: down.fate === 'open' ? 'dying' : 'spared', value: down.turns, harmful: true },
    ...effects.map(({ name, turns, harmful }) => ({ kind: 'effect', name, value: turns, harmful })),
    aiming && { kind: 'aiming', harmful: false },
    standing.toHit !== 0 && { kind: 'toHit', value: standing.toHit, harmful: standing.toHit < 0 },
    standing.toDodge !== 0 && {
      kind: standing.toDodge === COVER_BONUS ? 'cover' : 'toDodge',
      value: standing.toDodge,
      harmful: standing.toDodge < 0,
    },
    !closed && choicesWaiting(sheet) > 0 && { kind: 'level', harmful: false },
    slowed > 0 && { kind: 'overload', value: -slowed, harmful: true },
  ];
  return marks.filter((mark) => mark !== false);
}
