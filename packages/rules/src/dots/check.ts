import { sum } from '../core/dice';
import { refuse } from '../core/refusal';
import type { DotsRoll, Source } from './cards';
import type { DotsHouse } from './house';
import type { DotsCheck } from './moves';
import { rollPool } from './pool';
import type { DotsFigure, DotsTable } from './types';

/** D12. */
export const DICE_PER_WILL = 3;

/** Every source of dice for a roll, the skill first (D5, D16). */
export function poolSources({ sheet }: DotsFigure, check: DotsCheck, house: DotsHouse): Source[] {
  const ticked = sheet.specialisations
    .filter(({ id, skill }) => skill === check.skill && check.specialisations.includes(id))
    .toSorted((a, b) => b.dice - a.dice);
  const counted = house.specialisations === 'all' ? ticked : ticked.slice(0, 1);
  const extras: Source[] = [
    ...counted.map(({ name, dice }): Source => ({ kind: 'specialisation', name, dice })),
    { kind: 'will', dice: check.will * DICE_PER_WILL },
    { kind: 'modifier', dice: check.modifier },
  ];
  return [{ kind: 'skill', dice: sheet.skills[check.skill] }, ...extras.filter(({ dice }) => dice !== 0)];
}

export const sizeOf = (sources: readonly Source[]): number => sum(sources.map(({ dice }) => dice));

export const poolSize = (figure: DotsFigure, check: DotsCheck, house: DotsHouse): number =>
  sizeOf(poolSources(figure, check, house));

/** D13. */
export const spendableWill = ({ vitals }: DotsFigure, house: DotsHouse): number =>
  house.willPerRoll === 'one' ? Math.min(vitals.will, 1) : vitals.will;

export function requireLegalCheck(figure: DotsFigure, check: DotsCheck, house: DotsHouse): void {
  if (check.will > figure.vitals.will) refuse('dots.notEnoughWill');
  if (check.will > spendableWill(figure, house)) refuse('dots.oneWillPerRoll');
  const own = figure.sheet.specialisations.filter(({ skill }) => skill === check.skill);
  if (!check.specialisations.every((ticked) => own.some(({ id }) => id === ticked))) {
    refuse('dots.noSuchSpecialisation');
  }
}

/** Spends the Will and rolls the pool. */
export function rollFor(table: DotsTable, id: string, check: DotsCheck): DotsRoll {
  const figure = table.figure(id);
  const sources = poolSources(figure, check, table.house);
  table.update(id, { vitals: { ...figure.vitals, will: figure.vitals.will - check.will } });
  return { by: id, skill: check.skill, sources, ...rollPool(sizeOf(sources), table.rollDie, table.house) };
}

export function makeCheck(table: DotsTable, id: string, check: DotsCheck): void {
  requireLegalCheck(table.figure(id), check, table.house);
  table.tell({ type: 'check', roll: rollFor(table, id, check) }, [id]);
}
