import type { RoomView, Viewer, ViewTable } from '@volya/protocol';
import type { TableName } from '../state/records';
import type { Reading, RoomState } from '../state/state';
import type { Listed } from './diff';

/** All that most of a view depends on is whether its viewer is a GM. */
export interface Rank {
  role: Viewer['role'];
  /** Makes the view lean: it names the scenes out of sight and the characters away that a GM is to get all of. */
  attends?: ReadonlySet<string> | undefined;
}

export type Looker = Viewer & Rank;

export const attends = (viewer: Rank, id: string): boolean => viewer.attends?.has(id) ?? true;

/** Builds one table of a view, and says which of the room's tables it needs for that. */
interface Section<Table extends ViewTable> {
  reads: readonly TableName[];
  /** Whether it differs from member to member. If not, it is built once for the GMs and once for everyone else. */
  isPersonal(state: RoomState): boolean;
  build(state: RoomState, viewer: Looker): RoomView[Table] | Listed<{ id: string }, RoomView[Table][string]>;
}

export type Sections = { [Table in ViewTable]: Section<Table> };

/** `build` can see only what `reads` names, so the list cannot fall behind the code. It must treat players and spectators alike. */
export const section = <const Read extends TableName, Built>(
  reads: readonly Read[],
  build: (state: Reading<Read>, viewer: Rank) => Built,
) => ({ reads, build, isPersonal: () => false });

export const personalSection = <const Read extends TableName, Built>(
  reads: readonly Read[],
  build: (state: Reading<Read>, viewer: Looker) => Built,
  isPersonal: (state: Reading<Read>) => boolean = () => true,
) => ({ reads, build, isPersonal });

/** A view's table from a room's. A record for which `build` gives nothing is left out. */
export function project<From, To>(
  table: ReadonlyMap<string, From>,
  build: (record: From, id: string) => To | null,
): Record<string, To> {
  // With no prototype it starts as a dictionary. A plain object would get a new hidden class for every random id.
  const projected: Record<string, To> = Object.create(null);
  for (const [id, record] of table) {
    const built = build(record, id);
    if (built !== null) projected[id] = built;
  }
  return projected;
}
