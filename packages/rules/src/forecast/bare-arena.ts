import type { Arena, ConditionRule, Data, Figure } from '../core/arena';
import type { RollDie } from '../core/dice';
import type { Fight } from '../turn-order/fight';

export interface Held extends ConditionRule {
  turns: number | null;
}

interface Borne extends Held {
  /** It came in its bearer's own turn, whose end then does not count. */
  fresh?: boolean;
}

interface BareArena extends Arena {
  fight: Fight | null;
  /** Counts a turn off each of a character's conditions. */
  tick(id: string): void;
}

/** An arena with no room behind it: nothing is logged, and nobody's rights are in question. */
export function bareArena(
  figures: readonly Figure[],
  house: Data,
  rollDie: RollDie,
  conditions: Record<string, Held[]> = {},
): BareArena {
  const current = new Map(figures.map((each) => [each.id, each]));
  const borne = new Map<string, Borne[]>();
  const figure = (id: string) => current.get(id) as Figure;
  const update: Arena['update'] = (id, parts) => void current.set(id, { ...figure(id), ...parts });
  const ignore = () => {};

  function bear(id: string, list: Borne[]): void {
    borne.set(id, list);
    current.set(id, {
      ...figure(id),
      modifiers: list.flatMap(({ name, modifier }) => (modifier ? { name, value: modifier } : [])),
      conditionIds: list.map((each) => each.id),
    });
  }
  for (const [id, list] of Object.entries(conditions)) bear(id, list);

  const without = (id: string, conditionId: string) =>
    borne.get(id)?.filter((each) => each.id !== conditionId) ?? [];

  const arena: BareArena = {
    house,
    rollDie,
    fight: null,
    byGm: true,
    newId: () => 'simulated',
    catalogue: () => [],
    requireGm: ignore,
    figure,
    seeming: (id) => figure(id).vitals,
    named: figure,
    foe: figure,
    update,
    impose: (id, condition, turns) =>
      bear(id, [...without(id, condition.id), { ...condition, turns, fresh: arena.fight?.current === id }]),
    lift: (id, conditionId) => bear(id, without(id, conditionId)),
    tick(id) {
      const list = borne.get(id)?.map(({ fresh, turns, ...each }) => ({
        ...each,
        fresh: false,
        turns: fresh || turns === null ? turns : turns - 1,
      }));
      if (list)
        bear(
          id,
          list.filter(({ turns }) => turns !== 0),
        );
    },
    tell: ignore,
    note: ignore,
  };
  return arena;
}
