import type { Move } from '@volya/protocol';
import { useCommand } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useSteps } from '@/features/undo/use-steps';

/** How to take back one change to the tokens: where some stood, and which were not on the map. */
export interface Shift {
  sceneId: string;
  from: Move[];
  placedIds: string[];
  /** The newest step on the undo stack when it was made. */
  afterStepId: string | undefined;
}

const KEPT = 30;

/** This tab's changes to tokens, which are not on the server's undo stack. */
export function useShifts() {
  const { shifts, setShifts } = useFocus();
  const { send } = useCommand();
  const afterStepId = useSteps()[0]?.id;
  const last = shifts.at(-1);

  return {
    /** No action has been taken since the last one. */
    isLatest: last !== undefined && last.afterStepId === afterStepId,

    remember({ from, ...shift }: Omit<Shift, 'afterStepId'>): void {
      const places = from.map(({ characterId, x, y }) => ({ characterId, x, y }));
      setShifts((sofar) => [...sofar.slice(1 - KEPT), { ...shift, from: places, afterStepId }]);
    },

    takeBack(): void {
      if (!last) return;
      const { sceneId, from, placedIds } = last;
      setShifts(shifts.slice(0, -1));
      if (from.length > 0) send({ type: 'token.move', sceneId, moves: from });
      if (placedIds.length > 0) send({ type: 'token.remove', sceneId, characterIds: placedIds });
    },
  };
}
