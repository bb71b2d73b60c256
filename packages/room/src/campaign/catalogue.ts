import type { GameTypes } from '@volya/rules/core';
import type { Reading } from '../state/state';

/** The game's own entries, with the room's edits in their places and its additions after them. */
export function catalogueFor(state: Reading<'catalogue'>, isGm: boolean): GameTypes['entry'][] {
  const entries = new Map(state.game.catalogue.map((entry) => [entry.id, entry]));
  for (const [id, { entry, secret }] of state.catalogue) if (isGm || !secret) entries.set(id, entry);
  return [...entries.values()];
}
