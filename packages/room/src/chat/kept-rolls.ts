import { type KeptRoll, LIMITS, type SavedRoll } from '@volya/protocol';
import type { Game } from '@volya/rules/core';

// A change of rules rewrites no saved roll. One may be in a bestiary, a proposal or an undo step, so it is respelt when it is read.

export function asSpeltNow({ definition }: Game, { name, formula, terms }: KeptRoll): SavedRoll {
  const respelt = terms && definition?.respelt(formula, terms);
  return { name, formula: respelt && respelt.length <= LIMITS.savedRollLength ? respelt : formula };
}

export function asKept(game: Game, given: KeptRoll): KeptRoll {
  const roll = asSpeltNow(game, given);
  const terms = game.definition?.termsIn(roll.formula);
  return terms?.length ? { ...roll, terms } : roll;
}
