import { restacked } from '../../core/stacks';
import { GAME_LIMITS } from '../file/limits';
import type { Item, Sheet } from '../schemas';

/** With `more` below zero, fewer. */
export function withItem(sheet: Sheet, item: Item, more: number): Sheet {
  const held = sheet.items.find((each) => each.item.id === item.id);
  const count = (held?.count ?? 0) + more;
  const most = { count: GAME_LIMITS.count, stacks: GAME_LIMITS.held };
  return { ...sheet, items: restacked(sheet.items, held, { item, count }, most) };
}

export const withItemAs = (sheet: Sheet, id: string, item: Item): Sheet =>
  sheet.items.some((each) => each.item.id === id)
    ? { ...sheet, items: sheet.items.map((each) => (each.item.id === id ? { ...each, item } : each)) }
    : sheet;

/** Of a list that has one in use at a time, that one is the first. */
export const withItemFirst = (sheet: Sheet, id: string): Sheet => ({
  ...sheet,
  items: sheet.items.toSorted((a, b) => Number(b.item.id === id) - Number(a.item.id === id)),
});
