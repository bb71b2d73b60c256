import type { RoomView, ViewTable } from './view';

type PatchStep =
  | { op: 'put'; table: ViewTable; id: string; record: Record<string, unknown> }
  | { op: 'remove'; table: ViewTable; id: string };

export type Patch = PatchStep[];

/** Tables and records that the patch leaves alone keep their identity. */
export function applyPatch(view: RoomView, patch: Patch): RoomView {
  if (patch.length === 0) return view;
  const next: Record<ViewTable, Record<string, unknown>> = { ...view };
  for (const step of patch) {
    if (next[step.table] === view[step.table]) next[step.table] = { ...view[step.table] };
    if (step.op === 'put') next[step.table][step.id] = step.record;
    else delete next[step.table][step.id];
  }
  return next as RoomView;
}
