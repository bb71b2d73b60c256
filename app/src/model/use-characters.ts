import type { CharacterView, RoomView, StatusView, Viewer } from '@volya/protocol';
import { campOf, type Figure, type GameTypes, labelIn } from '@volya/rules/core';
import { useCallback } from 'react';
import { useRoom, useView } from '@/live/room';
import { usePreparedScene } from './scene';

/** A character's records in the view, put together. */
export interface Character<T extends GameTypes = GameTypes>
  extends CharacterView,
    Omit<StatusView, 'vitals'> {
  /** Null for a closed enemy. */
  figure: Figure<T> | null;
  ownerName: string | null;
  /** The viewer may act for them. */
  controlled: boolean;
  /** The viewer is the one expected to: their own, or for the GM, nobody's. */
  mine: boolean;
}

/** A character whose statistics the viewer has. */
export type Known<T extends GameTypes> = Character<T> & { figure: Figure<T> };

/** The type under which a character's id travels in a drag, to the map. */
export const DRAGGED_CHARACTER = 'application/x-volya-character';

function assemble(view: RoomView, viewer: Viewer, character: CharacterView): Character {
  const { id, side, ownerId } = character;
  const { condition = 'unhurt', gauges = null, marks = [], vitals } = view.status[id] ?? {};
  const sheet = view.sheets[id];
  const habits = view.habits[id];
  const owned = ownerId !== null && ownerId === viewer.memberId;
  const isGm = viewer.role === 'gm';
  const modifiers = marks.flatMap(({ name = '', modifier }) => (modifier ? { name, value: modifier } : []));
  const conditionIds = marks.flatMap(({ ruleId }) => ruleId ?? []);
  return {
    ...character,
    condition,
    gauges,
    marks,
    figure:
      sheet && vitals && habits
        ? { id, side: campOf(side), sheet, vitals, habits, modifiers, conditionIds }
        : null,
    ownerName: ownerId === null ? null : (view.members[ownerId]?.name ?? null),
    controlled: owned || isGm,
    mine: owned || (isGm && ownerId === null),
  };
}

const names = new Intl.Collator('en', { numeric: true });

const byArrival = (a: CharacterView, b: CharacterView) =>
  a.addedAt - b.addedAt || names.compare(labelIn(a.name, 'en'), labelIn(b.name, 'en'));

const assembled = new WeakMap<RoomView, { viewer: Viewer; all: Character[] }>();

/** Dozens of components ask at each update, and share one answer. */
function everyoneIn(view: RoomView, viewer: Viewer): Character[] {
  const known = assembled.get(view);
  if (known?.viewer === viewer) return known.all;
  const all = Object.values(view.characters)
    .sort(byArrival)
    .map((character) => assemble(view, viewer, character));
  assembled.set(view, { viewer, all });
  return all;
}

/** Of the party, or a player's although they have changed sides. They are in every scene, and have no secrets. */
export const isPlayers = ({ side, ownerId }: Pick<CharacterView, 'side' | 'ownerId'>): boolean =>
  side === 'party' || ownerId !== null;

/** Everyone in play whom the viewer can see, in the order they came: at the table, or else in a scene with this cast. */
const charactersIn = (
  view: RoomView,
  viewer: Viewer,
  retired = false,
  castIds?: readonly string[],
): Character[] =>
  everyoneIn(view, viewer).filter(
    (each) =>
      (retired || !each.retired) &&
      (castIds ? isPlayers(each) || each.everywhere || castIds.includes(each.id) : !each.away),
  );

const NOBODY: string[] = [];

/** Who is in the scene in view. They differ from those at the table while the GM prepares another. */
export function useCast({ retired = false } = {}): Character[] {
  const { viewer } = useRoom();
  const scene = usePreparedScene();
  const castIds = scene ? (scene.castIds ?? NOBODY) : undefined;
  return useView(
    useCallback((view) => charactersIn(view, viewer, retired, castIds), [viewer, retired, castIds]),
  );
}

export function useCharacters<T extends GameTypes = GameTypes>({ retired = false } = {}): Character<T>[] {
  const { viewer } = useRoom();
  return useView(
    useCallback((view) => charactersIn(view, viewer, retired), [viewer, retired]),
  ) as Character<T>[];
}

/** Something about them all. The component is drawn again only when that changes. */
export function useOfCharacters<Selected>(
  select: (characters: Character[]) => Selected,
  retired = false,
): Selected {
  const { viewer } = useRoom();
  return useView((view) => select(charactersIn(view, viewer, retired)));
}

export function useCharacter<T extends GameTypes = GameTypes>(
  id: string | null | undefined,
): Character<T> | undefined {
  const { viewer } = useRoom();

  const found = useView((view) => {
    const character = id ? view.characters[id] : undefined;
    return character ? assemble(view, viewer, character) : null;
  });
  return (found ?? undefined) as Character<T> | undefined;
}

export const isKnown = <T extends GameTypes>(character: Character<T> | undefined): character is Known<T> =>
  Boolean(character?.figure);

/** They have statistics, and so can roll and fight. */
export const canPlay = ({ statless }: Character): boolean => !statless;
