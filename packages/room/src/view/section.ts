import type { RoomView, Viewer, ViewTable } from '@volya/protocol';
import type { TableName } from '../state/records';
import type { Reading, RoomState } from '../state/state';

/** Builds one table of a view, and says which of the room's tables it needs for that. */
export interface Section<Table extends ViewTable> {
  reads: readonly TableName[];
  build(state: RoomState, viewer: Viewer): RoomView[Table];
}

export type Sections = { [Table in ViewTable]: Section<Table> };

/** `build` can see only what `reads` names, so the list cannot fall behind the code. */
export const section = <const Read extends TableName, Built>(
  reads: readonly Read[],
  build: (state: Reading<Read>, viewer: Viewer) => Built,
) => ({ reads, build });

/** A view's table from a room's. A record for which `build` gives nothing is left out. */
export function project<From, To>(
  table: ReadonlyMap<string, From>,
  build: (record: From, id: string) => To | null,
): Record<string, To> {
  const projected: Record<string, To> = {};
  for (const [id, record] of table) {
    const built = build(record, id);
    if (built !== null) projected[id] = built;
  }
  return projected;
}
