import type { GameTypes } from '@volya/rules/core';
import { useMemo } from 'react';
import { useRoom, useView } from '@/features/live/room';

/** The game's own entries, with the room's edits in their places and its additions after them. */
export function useCatalogue<T extends GameTypes>(): T['entry'][] {
  const { game } = useRoom().ui;
  const edits = useView((view) => view.catalogue);
  return useMemo(
    () => [
      ...new Map(
        [...game.catalogue, ...Object.values(edits).map(({ entry }) => entry)].map((entry) => [
          entry.id,
          entry,
        ]),
      ).values(),
    ],
    [game, edits],
  );
}
