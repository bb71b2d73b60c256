import type { CommandOf, Viewer } from '@volya/protocol';
import { rememberingLatest } from '../remembering';
import type { RoomState } from '../state/state';
import { ALL_OR_NOTHING, canRestore, MEMORIES } from './restoring';
import type { Change, Step } from './step';

const PLAY = '';
const BY_PRODUCTS = ['pictures', 'amendments', ...MEMORIES];

/** Each member's own steps, and those of play, the latest first. The undone ones are apart. */
const historiesOf = rememberingLatest((steps: RoomState['steps']) => {
  const [done, undone] = [new Map<string | null, Step[]>(), new Map<string | null, Step[]>()];
  for (const step of [...steps.values()].reverse()) {
    const [owner, histories] = [step.own ? step.by : PLAY, step.undone ? undone : done];
    if (!histories.get(owner)?.push(step)) histories.set(owner, [step]);
  }
  return { done, undone };
});

/** What a viewer can undo, or else redo, the latest first. Work of their own that others have since overwritten is passed over. */
export function stepsWithinReach(state: RoomState, viewer: Viewer, undone: boolean): readonly Step[] {
  const histories = historiesOf(state.steps)[undone ? 'undone' : 'done'];
  const stepsOf = (owner: string | null) => histories.get(owner) ?? [];
  const all = stepsOf(viewer.memberId);
  if (all.length === 0) return viewer.role === 'gm' ? stepsOf(PLAY) : all;
  const start = all.findIndex((step) => {
    const isReady = (change: Change) => canRestore(state, viewer, step, change);
    return (
      step.changes.every((change) => !ALL_OR_NOTHING.includes(change.table) || isReady(change)) &&
      ((step.command === 'chat.edit' && step.logged.length > 0) ||
        step.changes.some(
          (change) =>
            (step.command === 'map.forget' || !BY_PRODUCTS.includes(change.table)) && isReady(change),
        ))
    );
  });
  const own = start === -1 ? [] : all.slice(start);
  if (viewer.role !== 'gm') return own;
  return own.length === 0 ? stepsOf(PLAY) : [...own, ...stepsOf(PLAY)].sort((a, b) => b.place - a.place);
}

/** The steps that a command would reverse, in order. None unless it starts from the latest of its history. */
export function stepsNamedBy(state: RoomState, caller: Viewer, command: CommandOf<'undo' | 'redo'>): Step[] {
  const steps = stepsWithinReach(state, caller, command.type === 'redo');
  const first = steps.find(({ id }) => id === (command.stepId ?? id));
  const toStepId = command.type === 'undo' ? command.toStepId : undefined;
  const last = steps.find(({ id }) => id === (toStepId ?? first?.id));
  if (!first || !last) return [];
  const run = steps.filter(
    ({ own, place }) => (own === first.own || own === last.own) && place >= last.place,
  );
  return run[0] === first ? run : [];
}
