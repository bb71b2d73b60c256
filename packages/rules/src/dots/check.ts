import { type Outlook, patchVitals } from '../core/arena';
import { sum } from '../core/numbers';
import { refuse } from '../core/refusal';
import type { DotsRoll, Source } from './cards';
import type { DotsHouse } from './house';
import { compareRolls, rollPool } from './pool';
import type { DotsCheck } from './schemas/moves';
import { tickedOn } from './sheet';
import type { Dots, DotsArena, DotsFigure } from './types';

/** One Will buys this many dice on one roll (D12). */
export const DICE_PER_WILL = 3;
const MAX_POOL = 100;

/** Every source of dice for a roll, the skill first (D5, D8, D16). */
function poolSources(
  { sheet, vitals, modifiers = [] }: DotsFigure,
  check: DotsCheck,
  house: DotsHouse,
): Source[] {
  const ticked = tickedOn(sheet, check).toSorted((a, b) => b.dice - a.dice);
  const counted = house.specialisations === 'all' ? ticked : ticked.slice(0, 1);
  const extras: Source[] = [
    ...counted.map(({ name, dice }): Source => ({ kind: 'specialisation', name, dice })),
    { kind: 'will', dice: check.will * DICE_PER_WILL },
    { kind: 'help', dice: vitals.help },
    { kind: 'modifier', dice: check.modifier },
    ...modifiers.map(({ name, value }): Source => ({ kind: 'condition', name, dice: value })),
    ...sheet.afflictions.map(
      ({ name, penalties }): Source => ({ kind: 'affliction', name, dice: -(penalties[check.skill] ?? 0) }),
    ),
  ];
  return [{ kind: 'skill', dice: sheet.skills[check.skill] }, ...extras.filter(({ dice }) => dice !== 0)];
}

const sizeOf = (sources: readonly Source[]): number => sum(sources.map(({ dice }) => dice));

export const poolSize = (figure: DotsFigure, check: DotsCheck, house: DotsHouse): number =>
  sizeOf(poolSources(figure, check, house));

/** One Will a roll, or by a house rule any number (D13). */
export const spendableWill = ({ vitals }: DotsFigure, house: DotsHouse): number =>
  house.willPerRoll === 'one' ? Math.min(vitals.will, 1) : vitals.will;

export function vetCheck(arena: Outlook<Dots>, id: string, check: DotsCheck): void {
  const figure = arena.figure(id);
  if (check.will > figure.vitals.will) refuse('dots.notEnoughWill');
  if (check.will > spendableWill(figure, arena.house)) refuse('dots.oneWillPerRoll');
  const own = figure.sheet.specialisations.filter(({ skill }) => skill === check.skill);
  if (!check.specialisations.every((ticked) => own.some((each) => each.id === ticked)))
    refuse('dots.noSuchSpecialisation');
  if (poolSize(figure, check, arena.house) > MAX_POOL) refuse('dots.poolTooLarge', { max: MAX_POOL });
}

/** Spends the Will and the help, and rolls the pool. */
export function rollFor(arena: DotsArena, id: string, check: DotsCheck): DotsRoll {
  const figure = arena.figure(id);
  // Will that was declared may have gone while the other side chose. Refusing now would tell them of it.
  const will = Math.min(check.will, spendableWill(figure, arena.house));
  const sources = poolSources(figure, { ...check, will }, arena.house);
  patchVitals(arena, id, { will: figure.vitals.will - will, help: 0 });
  return { by: id, skill: check.skill, sources, ...rollPool(sizeOf(sources), arena.rollDie, arena.house) };
}

export function makeCheck(arena: DotsArena, id: string, check: DotsCheck): void {
  arena.tell({ type: 'check', roll: rollFor(arena, id, check) }, [id]);
}

export const winnerBy = (lead: number) => (lead === 0 ? 'tie' : lead > 0 ? 'attacker' : 'defender');

/** D18, D19: it costs no Health. */
export function makeContest(
  arena: DotsArena,
  first: { id: string; check: DotsCheck },
  second: { id: string; check: DotsCheck },
): void {
  const attack = rollFor(arena, first.id, first.check);
  const defence = rollFor(arena, second.id, second.check);
  arena.tell({ type: 'contest', attack, defence, winner: winnerBy(compareRolls(attack, defence)) }, [
    first.id,
    second.id,
  ]);
}
