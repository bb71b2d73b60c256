import type { Door, Drawing, RoomView, Token, ViewRecord } from '@volya/protocol';
import { type Scene as Ground, Survey } from '@volya/sight/survey';
import { createContext, use, useMemo, useState } from 'react';
import { useView } from '@/live/room';
import { type Character, isPlayers, useCast } from '@/model/use-characters';
import type { Camera } from './camera';
import type { Passing } from './passing';
import { useVeil, type Veil } from './use-veil';

/** A token with its character. */
export interface Piece extends Token {
  character: Character;
}

interface Scene {
  sceneId: string;
  map: ViewRecord<'maps'>;
  shown: boolean;
  /** From the bottom up. */
  pieces: Piece[];
  fog: RoomView['fog'][string][];
  drawings: Drawing[];
  doors: Door[];
  /** With only what the viewer has been sent. */
  ground: Ground;
  survey: Survey;
  veil: Veil;
}

const NOTHING_EXPLORED: Ground['explored'] = [];

function useParts<Table extends 'tokens' | 'fog' | 'drawings' | 'walls' | 'doors' | 'lights'>(
  name: Table,
  sceneId: string,
) {
  const table: Record<string, { sceneId: string }> = useView((view) => view[name]);
  return useMemo(
    () => Object.values(table).filter((part) => part.sceneId === sceneId) as ViewRecord<Table>[],
    [table, sceneId],
  );
}

/** All that lies on one scene's map. Each part keeps its identity until it changes. */
export function useScene(sceneId: string): Scene | null {
  const map = useView((view) => view.maps[sceneId] ?? null);
  const shown = useView((view) => view.scenes[sceneId]?.shown ?? false);
  const [tokens, strokes, drawings] = [
    useParts('tokens', sceneId),
    useParts('fog', sceneId),
    useParts('drawings', sceneId),
  ];
  const [walls, doors, lights] = [
    useParts('walls', sceneId),
    useParts('doors', sceneId),
    useParts('lights', sceneId),
  ];
  const characters = useCast();
  const fog = useMemo(() => strokes.toSorted((a, b) => a.order - b.order), [strokes]);
  const pieces = useMemo(() => {
    const byId = new Map(characters.map((character) => [character.id, character]));
    const height = ({ character, size }: Piece) =>
      (character.condition === 'out' ? 0 : 10) - size + (character.mine ? 0.1 : 0);
    return tokens
      .flatMap((token) => {
        const character = byId.get(token.characterId);
        return character ? { ...token, character } : [];
      })
      .sort((a, b) => height(a) - height(b));
  }, [tokens, characters]);

  const ground = useMemo(
    (): Ground => ({
      width: map?.width ?? 1,
      height: map?.height ?? 1,
      cell: map?.grid.size ?? 1,
      sight: map?.sight ?? false,
      dark: map?.dark ?? false,
      walls,
      doors,
      lights,
      fog,
      eyes: pieces.filter(({ character }) => isPlayers(character)),
      torches: pieces.flatMap(({ x, y, light }) => (light ? { x, y, radius: light } : [])),
      explored: NOTHING_EXPLORED,
    }),
    [map, walls, doors, lights, fog, pieces],
  );
  const [survey] = useState(() => new Survey());
  const veil = useVeil(ground, survey, shown);
  return useMemo(
    () => map && { sceneId, map, shown, pieces, fog, drawings, doors, ground, survey, veil },
    [sceneId, map, shown, pieces, fog, drawings, doors, ground, survey, veil],
  );
}

export interface Board extends Scene {
  camera: Camera;
  passing: Passing;
  chosenIds: readonly string[];
  /** Characters, or for the GM one door. */
  choose(ids: readonly string[]): void;
}

export const BoardContext = createContext<Board | null>(null);

export function useBoard(): Board {
  const board = use(BoardContext);
  if (!board) throw new Error('useBoard needs a board above it.');
  return board;
}
