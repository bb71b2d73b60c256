import { sum } from '@volya/rules/core';
import { keyOf } from '../undo/step';
import type { RoomEvent } from './evolve';
import { spliced } from './splices';
import type { RoomState } from './state';

/** The tables, of a room and of a view alike, whose records can be large. The rest are bounded well enough by their counts. */
export const BULKY = [
  'definition',
  'sheets',
  'notes',
  'gmNotes',
  'characterRolls',
  'memberRolls',
  'proposals',
  'bestiary',
  'catalogue',
  'scenes',
  'handouts',
  'holdings',
  'fog',
  'drawings',
  'walls',
] as const;

/** All that counts towards a room's contents. No view holds the amendments. */
export const WEIGHED = [...BULKY, 'amendments'] as const;

export const isBulky = (table: string): boolean => (WEIGHED as readonly string[]).includes(table);

const weights = new WeakMap<object, number>();
const encoder = new TextEncoder();

/** A record's bytes as JSON. */
export function weightOf(record: object | undefined): number {
  if (!record) return 0;
  const weight = weights.get(record) ?? encoder.encode(JSON.stringify(record)).length;
  weights.set(record, weight);
  return weight;
}

/** How much a commit adds to the weight of a room's bulky tables. */
export function growthBy(state: RoomState, events: readonly RoomEvent[]): number {
  const growths = new Map<string, number>();
  for (const event of events) {
    if (!('table' in event) || !isBulky(event.table)) continue;
    const record =
      event.type === 'written' ? event.record : event.type === 'spliced' ? spliced(state, event) : undefined;
    growths.set(keyOf(event), weightOf(record) - weightOf(state[event.table].get(event.id)));
  }
  return sum([...growths.values()]);
}
