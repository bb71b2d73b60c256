import type { Patch, RoomView } from '@volya/protocol';
import { dequal } from 'dequal/lite';
import { VIEW_TABLES } from './view';

export function diffViews(before: RoomView, after: RoomView): Patch {
  const patch: Patch = [];
  if (before === after) return patch;
  for (const table of VIEW_TABLES) {
    const had = before[table];
    const has = after[table];
    if (had === has) continue;
    for (const [id, record] of Object.entries(has)) {
      if (!dequal(had[id], record)) patch.push({ op: 'put', table, id, record });
    }
    for (const id of Object.keys(had)) {
      if (!Object.hasOwn(has, id)) patch.push({ op: 'remove', table, id });
    }
  }
  return patch;
}
