/** A game's own entries, with a room's edits in their places and its additions after them. */
export const withEdits = <Entry extends { id: string }>(
  own: readonly Entry[],
  edits: readonly Entry[],
): Entry[] => [...new Map([...own, ...edits].map((entry) => [entry.id, entry])).values()];
