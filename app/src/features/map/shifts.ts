import type { Point } from '@volya/rules/map/grid';

/** Null is off the map. */
type Spot = Point | null;

export interface TokenChange {
  characterId: string;
  from: Spot;
  to: Spot;
}

/** One change that this tab made to a scene's tokens. */
export interface Shift {
  sceneId: string;
  changes: TokenChange[];
  /** The newest step on the undo stack when it was made. */
  afterStepId: string | undefined;
  takenBack?: true;
}

const isSame = (a: Spot, b: Spot) => a?.x === b?.x && a?.y === b?.y;

/** The newest shift on this scene since the latest action, less the tokens that someone else has moved since. */
export function shiftToTakeBack(
  shifts: readonly Shift[],
  { sceneId, afterStepId }: { sceneId: string | null; afterStepId: string | undefined },
  spotOf: (characterId: string) => Spot,
): { shift: Shift; changes: TokenChange[] } | undefined {
  const here = shifts.filter((shift) => shift.sceneId === sceneId);
  // Any spot of this tab's own will do, since its latest moves may still be on their way to the server.
  const isUntouched = ({ characterId }: TokenChange) => {
    const now = spotOf(characterId);
    return here.some(({ changes }) =>
      changes.some(
        (own) => own.characterId === characterId && (isSame(own.from, now) || isSame(own.to, now)),
      ),
    );
  };
  const shift = here.findLast(
    (each) => !each.takenBack && each.afterStepId === afterStepId && each.changes.some(isUntouched),
  );
  return shift && { shift, changes: shift.changes.filter(isUntouched) };
}
