import type { Arena } from '../../core/arena';
import { clamp } from '../../core/numbers';
import { refuse } from '../../core/refusal';
import { GAME_LIMITS } from '../file/limits';
import type { PickRule } from '../file/schema';
import type { LinkedCost, LinkedEffect } from '../formulas/link-moves';
import type { Line } from '../formulas/linker';
import { SELF, TARGET } from '../formulas/scope';
import { type Working, workOut } from '../formulas/working';
import type { Rules } from '../rules';
import type { Homebrew, Result, Worked } from '../schemas';
import { costWay, shifted } from '../sheet/gauges';
import { withItem } from '../sheet/items';
import type { Scene } from '../sheet/reading';
import { byId, keyOf } from '../sheet/values';

/** By a gauge's id. */
type Bill = Map<string, number>;

/** What some costs come to, with all that has been picked to spend. */
export function billOf(costs: readonly LinkedCost[], picks: readonly PickRule[], scene: Scene): Bill {
  const bill: Bill = new Map();
  const add = (gauge: string, amount: number) =>
    amount > 0 && bill.set(gauge, (bill.get(gauge) ?? 0) + amount);
  for (const { gauge, amount } of costs) add(gauge, workOut(amount, scene));
  for (const pick of picks)
    if (pick.kind === 'spend') add(pick.gauge, scene.picked?.get(pick.id)?.value ?? 0);
  return bill;
}

/** The first gauge that has too little for a bill. */
export const shortOf = (bill: Bill, { self }: Scene) =>
  self.rules.file.gauges.find(
    (gauge) => bill.has(gauge.id) && (bill.get(gauge.id) ?? 0) > self.spendable(gauge),
  );

export function requireMeans(bill: Bill, scene: Scene): void {
  const short = shortOf(bill, scene);
  if (short) refuse('homebrew.cannotPay', { name: short.name });
}

function shift(rules: Rules, arena: Arena<Homebrew>, id: string, gauge: string, by: number): void {
  arena.update(id, { vitals: shifted(rules, arena.figure(id), gauge, by) });
}

export function pay(rules: Rules, arena: Arena<Homebrew>, id: string, bill: Bill): void {
  for (const [gauge, amount] of bill) shift(rules, arena, id, gauge, costWay(rules.file, gauge) * amount);
}

export function useUp(
  arena: Arena<Homebrew>,
  id: string,
  picks: readonly PickRule[],
  { picked }: Scene,
): void {
  for (const pick of picks) {
    const item = pick.kind === 'item' && pick.usesUp && picked?.get(pick.id)?.item;
    if (item) arena.update(id, { sheet: withItem(arena.figure(id).sheet, item, -1) });
  }
}

/** A formula's figure as a card keeps it: with whose sheets it came from. */
export function workedOf(working: Working, line: Line): Worked & { value: number } {
  const { self, target } = working.scene;
  const { total, groups } = working.roll(line);
  const idsOf = (bits: number) =>
    [bits & SELF ? self.figure.id : undefined, bits & TARGET ? target?.figure.id : undefined].filter(
      (id) => id !== undefined,
    );
  return {
    value: total,
    ...(groups.length > 0 && { groups }),
    ...(line.from && { from: idsOf(line.from) }),
    ...(line.diceFrom && { diceFrom: idsOf(line.diceFrom) }),
  };
}

type Told = NonNullable<Result['effects']>;

/** The effects of one roll or action. All are worked out from how things stood before any of them. */
export class Effects {
  private readonly due: { effect: LinkedEffect; on: string; amount: number | null; from: string[] }[] = [];

  get isEmpty(): boolean {
    return this.due.length === 0;
  }

  /** Returns those for the card. A fixed amount shows on the gauge alone. */
  add(effects: readonly LinkedEffect[], working: Working): Told {
    const { self, target = self } = working.scene;
    return effects.flatMap((effect): Told => {
      const on = (effect.on === 'self' ? self : target).figure.id ?? '';
      const { gauges, conditions } = self.rules.file;
      const name =
        ('gauge' in effect ? byId(gauges, effect.gauge) : byId(conditions, effect.condition))?.name ?? '';
      const test = effect.test && workedOf(working, effect.test);
      const holds = !test || test.value > 0;
      const told: Told = test?.groups ? [{ ...test, value: Number(holds), on, name, kind: 'test' }] : [];
      if (!holds) {
        if (effect.line) working.skip(effect.line);
        return told;
      }

      const worked = effect.line && workedOf(working, effect.line);
      // Armour that stops more than the blow does not heal.
      const amount = worked ? clamp(worked.value, 0, GAME_LIMITS.figure) : null;
      this.due.push({ effect, on, amount, from: worked?.from ?? [] });
      if (!worked || ('gauge' in effect ? effect.line?.result.type === 'number' : !worked.groups))
        return told;
      return [
        ...told,
        { ...worked, value: amount, on, name, kind: 'gauge' in effect ? effect.kind : 'turns' },
      ];
    });
  }

  moveGauges(rules: Rules, arena: Arena<Homebrew>): void {
    for (const { effect, on, amount } of this.due)
      if ('gauge' in effect)
        shift(rules, arena, on, effect.gauge, (effect.kind === 'lower' ? -1 : 1) * (amount ?? 0));
  }

  /** After the card, since each has a line of its own in the log. */
  changeConditions({ file }: Rules, arena: Arena<Homebrew>): void {
    for (const { effect, on, amount, from } of this.due) {
      const rule = 'condition' in effect && byId(file.conditions, effect.condition);
      if (!rule) continue;
      const id = keyOf(rule.id);
      if (effect.kind === 'lift') arena.lift(on, id);
      else if (amount !== 0)
        arena.impose(
          on,
          { id, name: rule.name, modifier: rule.modifier },
          amount && Math.min(amount, GAME_LIMITS.turns),
          from,
        );
    }
  }
}
