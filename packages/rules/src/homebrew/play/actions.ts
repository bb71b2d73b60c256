import { dequal } from 'dequal';
import { type Arena, type Figure, type Outlook, patchVitals } from '../../core/arena';
import type { Declaration } from '../../core/game';
import { refuse } from '../../core/refusal';
import { areOpposed } from '../../core/sides';
import { isOrderedToSpend } from '../../core/standing-orders';
import type { PickRule } from '../file/schema';
import type { LinkedAction } from '../formulas/link-moves';
import { Working, workOut } from '../formulas/working';
import type { Rules } from '../rules';
import type { Choices, Homebrew, Result } from '../schemas';
import { Reading } from '../sheet/reading';
import { byId, keyOf } from '../sheet/values';
import { Attempt, namesOf, toldOutcome } from './attempt';
import { begin, keepPushable } from './checks';
import { billOf, Effects, pay, requireMeans, useUp, workedOf } from './effects';
import {
  choicesFor,
  choicesIn,
  choicesOf,
  isKept,
  mostToSpend,
  onePoint,
  pickedOf,
  requireChosen,
} from './picks';

type Declared = Homebrew['action'];

/** What a character picks for an action unless told otherwise: what they did last time, or else what the game says. */
export function usualFor(action: LinkedAction, { vitals }: Pick<Figure<Homebrew>, 'vitals'>): Choices {
  const last = vitals['last-action'];
  return { ...choicesOf(action.usual), ...(last?.type === action.id && last.picks), ...fixedFor(action) };
}

/** Whether a pick is the action's to make, and not the player's. */
export const isFixed = ({ fixed }: LinkedAction, { kind }: PickRule): boolean => fixed && kind === 'field';

function fixedFor(action: LinkedAction): Choices {
  if (!action.fixed) return {};
  const firsts = Object.fromEntries(action.picks.map(({ id }) => [keyOf(id), '']));
  return choicesFor(action.picks, { ...firsts, ...choicesOf(action.usual) }, (pick) => isFixed(action, pick));
}

export function requireAllowed({ allowed, name }: LinkedAction, self: Reading): void {
  if (allowed && workOut(allowed, { self }) <= 0) refuse('homebrew.notAllowed', { name });
}

/** A habit does not count against an action on several, which says for itself what they roll. */
export const usualDefence = (
  { against, defence, targets }: LinkedAction,
  { habits }: Pick<Figure<Homebrew>, 'habits'>,
): Choices => ({
  ...(against.kind === 'roll' && choicesOf(against.usual)),
  ...(targets === 1 && habits.defences[keyOf(defence?.id ?? '')]),
});

function sceneOf(rules: Rules, arena: Outlook<Homebrew>, id: string, declared: Declared) {
  const action = byId(rules.actions, declared.type) ?? refuse('homebrew.noSuchAction');
  const figure = arena.figure(id);
  const self = new Reading(rules, figure);
  const named = new Set([
    ...(declared.targetId === undefined ? [] : [declared.targetId]),
    ...(declared.targetIds ?? []),
  ]);
  return {
    action,
    targetIds: action.reach === 'self' ? [id] : [...named],
    scene: {
      self,
      picked: pickedOf(action.picks, self, {
        ...usualFor(action, figure),
        ...declared.picks,
        ...fixedFor(action),
      }),
    },
  };
}

/** A lone defender is asked while they have something to spend, and do not defend by themselves. */
function isAsked(rules: Rules, arena: Outlook<Homebrew>, { defence }: LinkedAction, id: string): boolean {
  const figure = arena.figure(id);
  if (!defence || figure.habits.autoDefend) return false;
  // Not asking would tell the table that what is on their gauge has gone on secret rolls.
  const seeming = new Reading(rules, { ...figure, vitals: arena.seeming(id) });
  return defence.picks.some((pick) => pick.kind === 'spend' && mostToSpend(pick, seeming) > 0);
}

export function declareAction(
  rules: Rules,
  arena: Outlook<Homebrew>,
  id: string,
  declared: Declared,
): Declaration {
  const { action, targetIds, scene } = sceneOf(rules, arena, id, declared);
  const [first, second] = targetIds;
  if (first === undefined || targetIds.length > action.targets)
    refuse('homebrew.targets', { max: action.targets });
  for (const targetId of targetIds)
    if (action.reach === 'foe') arena.foe(targetId, id);
    else if (areOpposed(arena.named(targetId).side, arena.figure(id).side)) refuse('notAnAlly');
  requireAllowed(action, scene.self);
  requireChosen(action.picks, scene.self, scene.picked, declared.picks);
  requireMeans(billOf(action.costs, action.picks, scene), scene);
  if (action.reach !== 'foe') return { foeIds: [], isFree: action.free };
  const asks = second === undefined && isAsked(rules, arena, action, first);
  return { foeIds: targetIds, ...(asks && { askedId: first, about: { type: action.id } }) };
}

function hasOrdersToSpend(self: Reading): boolean {
  const { habits } = self.figure as Figure<Homebrew>;
  const [health] = self.rules.file.gauges;
  return Boolean(habits.orders && health && isOrderedToSpend(habits, self.spendable(health)));
}

/** What the roll has to beat for one target: their own roll, or a number. */
function oppose(
  action: LinkedAction,
  arena: Arena<Homebrew>,
  working: Working,
  answer: Choices = {},
): Result {
  const { defence, number } = action;
  const self = working.scene.target as Reading;
  if (!defence) return number ? { against: workedOf(working, number) } : {};
  const figure = self.figure as Figure<Homebrew>;
  const ordered = hasOrdersToSpend(self) && onePoint(defence.picks, self);
  const picked = pickedOf(defence.picks, self, { ...usualDefence(action, figure), ...ordered, ...answer });
  // One who lacks the shield still defends.
  const given = defence.picks.filter(({ id }) => keyOf(id) in answer);
  requireChosen(given, self, picked, answer);
  keepPushable(arena, figure.id);
  return { defence: begin(defence, arena, { self, picked }).rolled };
}

/** The actor rolls once, and each target has an outcome of their own. */
export function resolveAction(
  rules: Rules,
  arena: Arena<Homebrew>,
  id: string,
  declared: Declared,
  answer?: Homebrew['answer'],
): void {
  const { action, targetIds, scene } = sceneOf(rules, arena, id, declared);
  const targets = targetIds.map((targetId) => new Reading(rules, arena.figure(targetId)));
  pay(rules, arena, id, billOf(action.costs, action.picks, scene));
  useUp(arena, id, action.picks, scene);
  keepPushable(arena, id);
  const last = { type: action.id, picks: choicesFor(action.picks, choicesIn(scene.picked), isKept) };
  if (action.reach === 'foe' && !dequal(last, arena.figure(id).vitals['last-action']))
    patchVitals(arena, id, { 'last-action': last });

  const attempt = new Attempt(action, scene, arena.rollDie);
  const aims = targets.map((target) => {
    const opposed = oppose(action, arena, new Working({ ...scene, target }, arena.rollDie), answer?.picks);
    return { target, opposed, against: opposed.against?.value ?? opposed.defence?.first.total ?? undefined };
  });
  const effects = new Effects();
  const pushes =
    declared.push && aims.every((aim) => attempt.outcome(aim)?.tone === 'bad') && attempt.canPush(arena);
  const ofPush = pushes ? attempt.push(arena, effects) : [];

  const results = aims.map((aim, index): Result => {
    const outcome = attempt.outcome(aim);
    const told = [...(index === 0 ? ofPush : []), ...effects.add(outcome?.effects ?? [], attempt.working)];
    return {
      targetId: aim.target.figure.id,
      ...aim.opposed,
      ...(outcome && { outcome: toldOutcome(outcome) }),
      ...(told.length > 0 && { effects: told }),
    };
  });
  effects.moveGauges(rules, arena);
  const dice = attempt.rolled ? { roll: attempt.rolled } : { picked: namesOf(scene) };
  arena.tell({ type: 'action', by: id, name: action.name, ...dice, results }, [id, ...targetIds]);
  effects.changeConditions(rules, arena);
}
