import { type GameTypes, withEdits } from '@volya/rules/core';
import { useMemo } from 'react';
import { useRoom, useView } from '@/features/live/room';

export function useCatalogue<T extends GameTypes>(): T['entry'][] {
  const { game } = useRoom().ui;
  const edits = useView((view) => view.catalogue);
  return useMemo(
    () =>
      withEdits(
        game.catalogue,
        Object.values(edits).map(({ entry }) => entry),
      ),
    [game, edits],
  );
}
