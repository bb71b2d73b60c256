import { dequal } from 'dequal';
import { sum } from '../../core/numbers';
import { orFailure, type Problem, Refusal } from '../../core/refusal';
import type { LinkedLimit } from '../formulas/link-sheet';
import { workOut } from '../formulas/working';
import type { Rules } from '../rules';
import type { Item, Sheet } from '../schemas';
import { Reading } from './reading';
import { byId, fittedItem, fittedSheet, heldOf, numericOf } from './values';

export interface Tally {
  limit: LinkedLimit;
  used: number;
  budget: number;
  isBroken: boolean;
}

function usedOf({ over, cost }: LinkedLimit, self: Reading): number {
  if (over === null) return workOut(cost, { self });
  const fields = byId(self.rules.file.sections, over)?.fields.filter(({ kind }) => kind !== 'derived');
  return sum(
    fields
      ? numericOf(fields).map(({ id }) => workOut(cost, { self, value: self.get(id) }))
      : heldOf(self.sheet, over).map(({ item, count }) => count * workOut(cost, { self, item })),
  );
}

/** What a sheet uses of each limit on a new character. */
export function talliesOf(rules: Rules, sheet: Sheet): Tally[] | Refusal {
  const self = new Reading(rules, { sheet });
  return orFailure(() =>
    rules.limits.map((limit) => {
      const [used, budget] = [usedOf(limit, self), workOut(limit.budget, { self })];
      return { limit, used, budget, isBroken: limit.exact ? used !== budget : used > budget };
    }),
  );
}

export function brokenLimits(rules: Rules, given: Sheet, catalogue: readonly Item[]): Problem[] {
  const { file } = rules;
  const sheet = fittedSheet(file, given);
  const tallies = talliesOf(rules, sheet);
  if (tallies instanceof Refusal) return [tallies];
  const isAllowed = (item: Item) => {
    const [list, listed] = [byId(file.lists, item.list), byId(catalogue, item.id)];
    return (
      list && (list.custom || (listed && !listed.secret && dequal(fittedItem(file, list, listed), item)))
    );
  };
  return [
    ...tallies
      .filter(({ isBroken }) => isBroken)
      .map(
        ({ limit, used, budget }): Problem => ({
          code: 'homebrew.limit',
          details: { message: limit.message || limit.name, used, budget },
        }),
      ),
    ...sheet.items.flatMap(({ item }): Problem[] =>
      isAllowed(item) ? [] : [{ code: 'homebrew.unlisted', details: { name: item.name } }],
    ),
    ...(sheet.xp > 0 ? [{ code: 'hasExperience' } as const] : []),
  ];
}
