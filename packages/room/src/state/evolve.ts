import type { TableName } from './records';
import type { RoomState } from './state';

/** An event is an outcome, never an instruction: no rule is needed to replay it. */
export type RoomEvent =
  | { type: 'written'; table: TableName; id: string; record: object }
  | { type: 'removed'; table: TableName; id: string };

/** Tables that the events leave alone keep their identity, which views rely on to skip work. */
export function evolve(state: RoomState, events: readonly RoomEvent[]): RoomState {
  if (events.length === 0) return state;
  const changed: Partial<Record<TableName, Map<string, object>>> = {};
  for (const event of events) {
    const table = changed[event.table] ?? new Map<string, object>(state[event.table]);
    changed[event.table] = table;
    if (event.type === 'written') table.set(event.id, event.record);
    else table.delete(event.id);
  }
  return { ...state, ...changed } as RoomState;
}
