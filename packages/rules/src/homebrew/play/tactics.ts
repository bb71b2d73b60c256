import type { Arena, Figure } from '../../core/arena';
import type { Tactics } from '../../core/game';
import { areOut } from '../../core/gauges';
import { sum } from '../../core/numbers';
import { orFailure, Refusal } from '../../core/refusal';
import { bareArena } from '../../forecast/bare-arena';
import type { LinkedAction } from '../formulas/link-moves';
import type { Choices, Homebrew, Sheet } from '../schemas';
import { Reading } from '../sheet/reading';
import { byId, keyOf } from '../sheet/values';
import { usualFor } from './actions';
import { itemsFor, onePoint, pickedOf } from './picks';
import type { HomebrewPlay } from './play';

type Declared = Homebrew['action'];

/** How often each way to attack is tried on a target, once for a whole forecast. */
const TRIALS = 300;

/** The action with each of the items that its first such pick could take. */
function waysOf(action: LinkedAction, self: Reading): Choices[] {
  const pick = action.picks.find((each) => each.kind === 'item');
  const usual = pickedOf(action.picks, self, usualFor(action, { vitals: {} }));
  const items = pick ? itemsFor(pick, self, usual) : [];
  return pick && items.length > 0 ? items.map(({ id }) => ({ [keyOf(pick.id)]: id })) : [{}];
}

/** Each takes whichever attack does most harm on average, which is found by trying them. */
function tacticsOf(play: HomebrewPlay): Tactics<Homebrew> {
  const { rules } = play;
  const known = new WeakMap<Sheet['values'], WeakMap<Sheet['values'], Map<string, number>>>();
  /** The defender's answer comes straight after. */
  let latest: LinkedAction | undefined;

  const strengthOf = (figure: Figure<Homebrew>) => {
    const gauges = play.gauges(figure, {});
    const left = gauges.map(
      ({ value, max, startsEmpty }) => (startsEmpty ? max - value : value) / Math.max(max, 1),
    );
    return (left[0] ?? 0) + sum(left.slice(1)) / 4 - Number(areOut(gauges));
  };

  function harmOf(
    arena: Arena<Homebrew>,
    actor: Figure<Homebrew>,
    target: Figure<Homebrew>,
    declared: Declared,
  ): number {
    const byTarget = known.get(actor.sheet.values) ?? new WeakMap();
    const byWay: Map<string, number> = byTarget.get(target.sheet.values) ?? new Map();
    known.set(actor.sheet.values, byTarget.set(target.sheet.values, byWay));
    const key = JSON.stringify([declared.type, declared.picks]);
    const whole = { ...target, ...play.fresh(target.sheet, {}) };
    const trial = () => {
      const trying = bareArena([actor, whole], {}, arena.rollDie) as Arena as Arena<Homebrew>;
      play.act(trying, actor.id, { ...declared, targetIds: [target.id] });
      return strengthOf(whole) - strengthOf(trying.figure(target.id));
    };
    if (!byWay.has(key)) byWay.set(key, sum(Array.from({ length: TRIALS }, trial)));
    return (byWay.get(key) ?? 0) * (declared.targetIds?.length ?? 1);
  }

  return {
    action(arena, id, { foeIds, spending }) {
      const self = new Reading(rules, arena.figure(id));
      const isFree = ({ costs, picks }: LinkedAction) =>
        costs.length === 0 && !picks.some((pick) => pick.kind === 'item' && pick.usesUp && !pick.optional);
      const isLegal = (declared: Declared) => {
        const tried = orFailure(() => play.declare(arena, id, declared));
        if (tried instanceof Refusal && tried.code === 'ruleFailed') throw tried;
        return !(tried instanceof Refusal);
      };
      const ways = rules.actions
        .filter((action) => action.reach === 'foe' && (spending || isFree(action)))
        .flatMap((action) =>
          waysOf(action, self).map((picks) => ({
            type: action.id,
            targetIds: foeIds.slice(0, action.targets),
            picks,
          })),
        )
        .filter(isLegal);
      const target = arena.figure(foeIds[0] ?? id);
      const harms = ways.map((way) => (ways.length > 1 ? harmOf(arena, arena.figure(id), target, way) : 0));
      const best = ways[harms.indexOf(Math.max(...harms))];
      latest = byId(rules.actions, best?.type);
      if (!best || !latest || !spending) return best ?? null;
      const lavish = { ...best, picks: { ...best.picks, ...onePoint(latest.picks, self) }, push: true };
      return isLegal(lavish) ? lavish : best;
    },
    answer: (arena, id, spending) => ({
      picks: spending ? onePoint(latest?.defence?.picks ?? [], new Reading(rules, arena.figure(id))) : {},
    }),
  };
}

export const withTactics = (play: HomebrewPlay): HomebrewPlay => ({ ...play, tactics: tacticsOf(play) });
