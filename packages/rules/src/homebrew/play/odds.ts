import type { Figure } from '../../core/arena';
import { sum } from '../../core/numbers';
import { Refusal } from '../../core/refusal';
import { type Expression, type Formula, NotationError } from '../../notation/syntax';
import { MOST_WORK } from '../../odds/odds';
import { Reckoning } from '../../odds/reckoning';
import { Budget, certain, type Spread } from '../../odds/spread';
import type { LinkedAction, LinkedOutcome, LinkedRoll, Move } from '../formulas/link-moves';
import type { Line } from '../formulas/linker';
import { TARGET } from '../formulas/scope';
import type { Rules } from '../rules';
import type { Choices, Homebrew } from '../schemas';
import { type Readable, Reading, type Scene } from '../sheet/reading';
import { byId } from '../sheet/values';
import { usualDefence } from './actions';
import { pickedOf } from './picks';

/** A defender's totals that are rarer than this are left out. */
const NEGLIGIBLE = 1e-10;

export interface MoveOdds {
  /** Of each outcome, in order. Empty where they depend on a sheet that is closed. */
  chances: number[];
  /** Of the result, before any push. */
  mean: number | undefined;
}

function reckoningOf(
  formula: Formula,
  lines: readonly (Line | undefined)[],
  scene: Scene,
  budget: Budget,
): Reckoning {
  const terms = new Map(lines.flatMap((line) => [...(line?.terms ?? [])]));
  return new Reckoning(
    formula,
    { get: (name) => (name === scene.assumed?.name ? scene.assumed.value : terms.get(name)?.read(scene)) },
    budget,
  );
}

const spreadOf = (line: Line, scene: Scene, budget: Budget): Spread =>
  reckoningOf(line, [line], scene, budget).spread();

/** A formula whose result is the place of the outcome. */
function chainOf(
  outcomes: readonly LinkedOutcome[],
  instead?: (outcome: LinkedOutcome) => Expression | false,
): Expression {
  const gives = outcomes.map((outcome, value): Expression => instead?.(outcome) || { type: 'number', value });
  const branches = outcomes.flatMap(({ when }, place) =>
    when ? { when: when.result, gives: gives[place] as Expression } : [],
  );
  return { type: 'if', branches, otherwise: gives.at(-1) as Expression };
}

function chancesOf(move: Move, start: Scene, pushes: boolean, against: Spread, budget: Budget): number[] {
  const { outcomes, pushedOutcomes, dice } = move;
  if (outcomes.length === 0) return [];
  const push = pushes ? move.push : undefined;
  const pushed = push && chainOf(pushedOutcomes);
  const formula = {
    definitions: (push?.dice ?? dice)?.definitions ?? [],
    result: chainOf(outcomes, ({ tone }) => (tone === 'bad' && pushed) || false),
    outcomes: [],
  };
  const scene = { ...start };
  const reckoning = reckoningOf(
    formula,
    [dice, push?.dice, ...[...outcomes, ...pushedOutcomes].map(({ when }) => when)],
    scene,
    budget,
  );
  const chances = outcomes.map(() => 0);
  for (const [index, total] of against.totals.entries()) {
    const weight = against.chances[index] ?? 0;
    if (weight < NEGLIGIBLE) continue;
    scene.against = total;
    const spread = reckoning.spread();
    for (const [row, place] of spread.totals.entries())
      chances[place] = (chances[place] ?? 0) + weight * (spread.chances[row] ?? 0);
  }
  return chances;
}

function againstOf(
  action: LinkedAction,
  scene: Scene,
  defended: Choices,
  budget: Budget,
): Spread | undefined {
  const { defence, number, outcomes } = action;
  const { target } = scene;
  if (
    !target &&
    (defence || [number, ...outcomes.map(({ when }) => when)].some((line) => line && line.from & TARGET))
  )
    return undefined;
  if (!defence || !target) return number ? spreadOf(number, scene, budget) : certain(0);
  const usual = usualDefence(action, target.figure as Figure<Homebrew>);
  return spreadOf(
    defence.dice,
    { self: target, picked: pickedOf(defence.picks, target, { ...usual, ...defended }) },
    budget,
  );
}

/** A roll or an action, as someone is about to make it. */
export interface OddsQuestion {
  of: 'rolls' | 'actions';
  id: string;
  figure: Readable;
  /** Left out where their sheet is closed. */
  target?: Figure<Homebrew> | undefined;
  choices: Choices;
  /** What the target picks for their own roll, if not the usual. */
  defended?: Choices;
  pushes?: boolean | undefined;
  assumed?: Scene['assumed'];
}

/** Exact, or else null: for what is too large to work out, or fails. */
export function oddsOf(rules: Rules, question: OddsQuestion): MoveOdds | null {
  const { figure, target, choices, defended = {}, pushes = false, assumed } = question;
  const move = byId<LinkedRoll | LinkedAction>(rules[question.of], question.id);
  if (!move) return null;
  try {
    const [self, budget] = [new Reading(rules, figure), new Budget(MOST_WORK)];
    const scene = {
      self,
      target: target && new Reading(rules, target),
      picked: pickedOf(move.picks, self, choices),
      assumed,
    };
    const spread = move.dice && spreadOf(move.dice, scene, budget);
    const against = 'reach' in move ? againstOf(move, scene, defended, budget) : certain(0);
    return {
      chances: against ? chancesOf(move, scene, pushes, against, budget) : [],
      mean: spread && sum(spread.totals.map((total, index) => total * (spread.chances[index] ?? 0))),
    };
  } catch (error) {
    if (error instanceof NotationError || error instanceof Refusal) return null;
    throw error;
  }
}
