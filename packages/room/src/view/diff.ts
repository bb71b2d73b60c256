import type { Patch, RoomView, ViewTable } from '@volya/protocol';
import { dequal } from 'dequal/lite';
import { VIEW_TABLES } from './view';

type Table = Record<string, Record<string, unknown>>;

function diffTable(table: ViewTable, had: Table, has: Table): Patch {
  const patch: Patch = [];
  for (const id in has) {
    const record = has[id];
    if (record && had[id] !== record && !dequal(had[id], record))
      patch.push({ op: 'put', table, id, record });
  }
  for (const id in had) if (!Object.hasOwn(has, id)) patch.push({ op: 'remove', table, id });
  return patch;
}

/** Viewers share most tables, and come one after another. The last difference of each is all that is worth keeping. */
const lastDiffs = new Map<ViewTable, { had: Table; has: Table; patch: Patch }>();

export function diffViews(before: RoomView, after: RoomView): Patch {
  if (before === after) return [];
  const patch: Patch = [];
  for (const table of VIEW_TABLES) {
    const had = before[table];
    const has = after[table];
    if (had === has) continue;
    const last = lastDiffs.get(table);
    const diff =
      last?.had === had && last.has === has ? last : { had, has, patch: diffTable(table, had, has) };
    lastDiffs.set(table, diff);
    patch.push(...diff.patch);
  }
  return patch;
}
