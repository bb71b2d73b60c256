import { useCommand, useView } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useSteps } from '@/features/undo/use-steps';
import { useMapScene } from './map-stage';
import { shiftToTakeBack, type TokenChange } from './shifts';

const KEPT = 60;

/** This tab's changes to the tokens of the map in view. They are not on the server's undo stack. */
export function useShifts() {
  const { shifts, setShifts } = useFocus();
  const { send } = useCommand();
  const sceneId = useMapScene();
  const tokens = useView((view) => view.tokens);
  const afterStepId = useSteps()[0]?.id;
  const spots = new Map(
    Object.values(tokens).flatMap((token) => (token.sceneId === sceneId ? [[token.characterId, token]] : [])),
  );
  const next = shiftToTakeBack(shifts, { sceneId, afterStepId }, (id) => spots.get(id) ?? null);

  return {
    /** Whose tokens `takeBack` would move. */
    nextIds: next?.changes.map(({ characterId }) => characterId) ?? [],

    remember(changes: TokenChange[]): void {
      if (sceneId) setShifts((sofar) => [...sofar.slice(1 - KEPT), { sceneId, changes, afterStepId }]);
    },

    takeBack(): void {
      if (!next || !sceneId) return;
      setShifts(shifts.map((each) => (each === next.shift ? { ...each, takenBack: true } : each)));
      const moves = next.changes.flatMap(({ characterId, from }) =>
        from ? { characterId, x: from.x, y: from.y } : [],
      );
      const characterIds = next.changes.flatMap(({ characterId, from }) => (from ? [] : characterId));
      if (moves.length > 0) send({ type: 'token.move', sceneId, moves });
      if (characterIds.length > 0) send({ type: 'token.remove', sceneId, characterIds });
    },
  };
}
