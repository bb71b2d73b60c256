import type { Label } from '../../core/label';
import { clamp } from '../../core/numbers';
import { refuse } from '../../core/refusal';
import type { PickRule, Settings } from '../file/schema';
import type { Term } from '../formulas/scope';
import { lookOf } from '../formulas/terms';
import type { Choices, Item } from '../schemas';
import type { Reading } from '../sheet/reading';
import { byId, heldIn, heldOf, keyOf, numericOf } from '../sheet/values';

/** One thing that can be picked. */
export interface Option {
  choice: string | number;
  value: number;
  name?: Label;
  look?: Term['look'];
  item?: Item;
}

/** By each pick's id. */
export type Picked = ReadonlyMap<string, Option>;

/** Stands for the first item that the character has, where none would do as well. */
const ANY_ITEM = '*';
const NO_ITEM: Option = { choice: '', value: 0 };

export const choicesOf = (settings: Settings): Choices =>
  Object.fromEntries(
    settings.map(({ id, value }) => [
      keyOf(id),
      value === true ? ANY_ITEM : typeof value === 'number' ? value : typeof value === 'string' ? value : '',
    ]),
  );

export const choicesIn = (picked: Picked): Choices =>
  Object.fromEntries([...picked].map(([id, { choice }]) => [keyOf(id), choice]));

/** Those of some choices that are for picks of these kinds. */
export const choicesFor = (
  picks: readonly PickRule[],
  choices: Choices,
  isWanted: (pick: PickRule) => boolean,
): Choices =>
  Object.fromEntries(
    picks.filter(isWanted).flatMap(({ id }) => {
      const choice = choices[keyOf(id)];
      return choice === undefined ? [] : [[keyOf(id), choice]];
    }),
  );

/** A skill or a weapon is kept for the next time, and a modifier or a point spent is not. */
export const isKept = ({ kind }: PickRule): boolean => kind === 'field' || kind === 'item';
/** What is the player's to choose, even in a roll that the GM has asked for. */
export const isOwn = ({ kind }: PickRule): boolean => kind === 'item' || kind === 'spend';

export function itemsFor(pick: PickRule & { kind: 'item' }, self: Reading, earlier: Picked): Item[] {
  const { file } = self.rules;
  const link =
    pick.under === null ? undefined : byId(file.lists, pick.list)?.fields.find(({ kind }) => kind === 'link');
  return heldOf(self.sheet, pick.list)
    .map(({ item }) => item)
    .filter((item) => !link || heldIn(file, link, item) === earlier.get(pick.under ?? '')?.choice);
}

export function mostToSpend(pick: PickRule & { kind: 'spend' }, self: Reading): number {
  const gauge = byId(self.rules.file.gauges, pick.gauge);
  return gauge ? Math.min(pick.max, self.spendable(gauge)) : 0;
}

/** The option that was chosen, or the nearest that there is. */
function optionFor(
  pick: PickRule,
  self: Reading,
  choice: Choices[string] | undefined,
  earlier: Picked,
): Option {
  const ofNumber = (value: number) => ({ choice: value, value });
  switch (pick.kind) {
    case 'field': {
      const fields = numericOf(byId(self.rules.file.sections, pick.section)?.fields ?? []);
      const field = byId(fields, choice) ?? fields[0];
      return field
        ? { choice: field.id, name: field.name, ...lookOf(field), value: self.get(field.id) }
        : NO_ITEM;
    }
    case 'item': {
      const items = itemsFor(pick, self, earlier);
      const item = byId(items, choice) ?? (pick.optional && choice !== ANY_ITEM ? undefined : items[0]);
      return item ? { choice: item.id, name: item.name, value: 1, item } : NO_ITEM;
    }
    case 'option': {
      const option = byId(pick.options, choice) ?? pick.options[0];
      // The first is the usual one, and goes without saying.
      return option
        ? { choice: option.id, value: option.value, ...(option !== pick.options[0] && { name: option.name }) }
        : NO_ITEM;
    }
    case 'number':
      return ofNumber(clamp(typeof choice === 'number' ? choice : pick.start, pick.min, pick.max));
    case 'spend':
      return ofNumber(clamp(typeof choice === 'number' ? choice : 0, 0, mostToSpend(pick, self)));
  }
}

/** What the character no longer has drops out by itself. */
export function pickedOf(picks: readonly PickRule[], self: Reading, choices: Choices): Picked {
  const picked = new Map<string, Option>();
  for (const pick of picks) picked.set(pick.id, optionFor(pick, self, choices[keyOf(pick.id)], picked));
  return picked;
}

/** Refuses unless each of the player's own choices was had just as it was given. */
export function requireChosen(
  picks: readonly PickRule[],
  self: Reading,
  picked: Picked,
  given: Choices,
): void {
  for (const key in given) if (!picks.some(({ id }) => keyOf(id) === key)) refuse('homebrew.noSuchChoice');
  for (const pick of picks) {
    const [wanted, { choice, value } = NO_ITEM] = [given[keyOf(pick.id)], picked.get(pick.id)];
    if (pick.kind === 'item' && !pick.optional && value === 0)
      refuse('homebrew.needsItem', { name: pick.name });
    if (wanted === undefined || wanted === choice) continue;
    if (pick.kind === 'spend' && Number(wanted) > 0 && Number(wanted) <= pick.max)
      refuse('homebrew.cannotPay', { name: byId(self.rules.file.gauges, pick.gauge)?.name ?? '' });
    refuse('homebrew.noSuchChoice');
  }
}

/** A point on each of these picks that can take one. */
export const onePoint = (picks: readonly PickRule[], self: Reading): Choices =>
  Object.fromEntries(
    picks.flatMap((pick) =>
      pick.kind === 'spend' && mostToSpend(pick, self) > 0 ? [[keyOf(pick.id), 1]] : [],
    ),
  );
