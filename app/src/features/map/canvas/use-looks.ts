import { useMemo } from 'react';
import { useRoom, useView } from '@/live/room';
import { isPlayers, useCast } from '@/model/use-characters';
import { useTargeting } from '@/model/use-targeting';
import { useWords } from '@/shell/words';
import { useBoard } from '../surface/use-board';
import type { TokenLook } from './token';
import { useEmblems, usePortraits } from './use-pictures';

/** How each character's token is to be drawn, whether it is on the map or only on its way there. */
export function useLooks(): ReadonlyMap<string, TokenLook> {
  const words = useWords();
  const { wording, isGm } = useRoom();
  const { map, pieces, chosenIds, veil } = useBoard();
  // Only a GM is sent a token that is out of sight.
  const seen = isGm ? veil.seen : undefined;
  const characters = useCast();
  const currentId = useView((view) => view.fight.main?.currentId ?? null);
  const { ringedIds } = useTargeting();
  const portraitIds = useMemo(
    () => [...new Set(characters.flatMap(({ portraitId }) => portraitId ?? []))],
    [characters],
  );
  const portraits = usePortraits(portraitIds);
  const icons = useMemo(
    () => [...new Set(characters.flatMap(({ emblem }) => emblem?.icon ?? []))],
    [characters],
  );
  const emblems = useEmblems(icons);

  return useMemo(() => {
    const placed = new Map(pieces.map((piece) => [piece.characterId, piece]));
    return new Map(
      characters.map((character) => {
        const { id, name, marks, portraitId, hidden } = character;
        const piece = placed.get(id);
        const fogged = seen !== undefined && piece !== undefined && !isPlayers(character) && !seen.has(piece);
        const look: TokenLook = {
          character,
          name: words.label(name),
          marks: marks.map((mark) => wording.mark(words, mark)),
          portrait: portraits[portraitIds.indexOf(portraitId ?? '')],
          emblem: emblems[icons.indexOf(character.emblem?.icon ?? '')],
          width: (piece?.size ?? 1) * map.grid.size,
          current: id === currentId,
          targeted: ringedIds.includes(id),
          chosen: chosenIds.includes(id),
          unseen: hidden || fogged,
        };
        return [id, look];
      }),
    );
  }, [
    characters,
    pieces,
    seen,
    chosenIds,
    currentId,
    ringedIds,
    portraits,
    portraitIds,
    icons,
    emblems,
    map.grid.size,
    words,
    wording,
  ]);
}
