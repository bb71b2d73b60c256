import type { RecordEvent, Step, TableName } from './records';
import type { RoomState } from './state';

/** An event is an outcome, never an instruction: no rule is needed to replay it. */
export type RoomEvent =
  | RecordEvent
  | ({
      type: 'stepTaken';
      /** The step that this one completes. */
      joins?: string;
    } & Omit<Step, 'restore'>);

/** How far back the GM can undo. */
const MAX_STEPS = 30;

/** Undo leaves these alone: a picture that was shown has been seen. */
const NEVER_RESTORED: TableName[] = ['steps', 'pictures'];

export const keyOf = ({ table, id }: RecordEvent): string => `${table}/${id}`;

/** A step's way back is whatever the records that its commit writes held before. */
function stepOf(
  state: RoomState,
  taken: Extract<RoomEvent, { type: 'stepTaken' }>,
  events: readonly RoomEvent[],
): Step {
  const { type: _type, joins, ...step } = taken;
  const earlier = joins === undefined ? undefined : state.steps.get(joins);
  const restore = new Map<string, RecordEvent>();
  for (const event of events) {
    if (event.type === 'stepTaken' || NEVER_RESTORED.includes(event.table)) continue;
    const { table, id } = event;
    const record = state[table].get(id);
    restore.set(
      keyOf(event),
      record ? { type: 'written', table, id, record } : { type: 'removed', table, id },
    );
  }
  for (const event of earlier?.restore ?? []) restore.set(keyOf(event), event);
  return { ...step, marks: [...(earlier?.marks ?? []), ...step.marks], restore: [...restore.values()] };
}

/** Tables that the events leave alone keep their identity, which views rely on to skip work. */
export function evolve(state: RoomState, events: readonly RoomEvent[]): RoomState {
  if (events.length === 0) return state;
  const changed: Partial<Record<TableName, Map<string, object>>> = {};
  const copyOf = (name: TableName) => {
    changed[name] ??= new Map<string, object>(state[name]);
    return changed[name];
  };
  for (const event of events) {
    if (event.type === 'written') copyOf(event.table).set(event.id, event.record);
    else if (event.type === 'removed') copyOf(event.table).delete(event.id);
    else {
      const steps = copyOf('steps').set(event.id, stepOf(state, event, events));
      if (event.joins !== undefined) steps.delete(event.joins);
      const [oldest = ''] = steps.keys();
      if (steps.size > MAX_STEPS) steps.delete(oldest);
    }
  }
  return { ...state, ...changed } as RoomState;
}
