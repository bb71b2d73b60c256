import type { Door, Move } from '@volya/protocol';
import { clamp } from '@volya/rules/core';
import { distance, type Point, snap, stepped } from '@volya/rules/map/grid';
import { useRef } from 'react';
import { useCommand, useHeldUp, useRoom } from '@/live/room';
import { afterView } from '@/live/use-setting';
import { useTargeting } from '@/model/use-targeting';
import { middleOf, useDoorPress } from '../surface/doors';
import { type Piece, useBoard } from '../surface/use-board';
import type { Gesture, Tool } from '../surface/use-gestures';
import { useSignalling } from '../surface/use-signals';

/** However small a token is drawn, a finger this near takes it. */
const REACH_PX = 22;
const DOUBLE_TAP_MS = 350;

/** Puts tokens down. They stay in the hand until the server has answered, so that they do not flick back. */
export function useDropping() {
  const { sceneId, map, passing } = useBoard();
  const { send } = useCommand();
  return (wanted: readonly Move[], straight = false) => {
    if (wanted.length === 0) return;
    const margin = Math.min(map.grid.size, map.width, map.height) / 2;
    const inside = (value: number, max: number) =>
      Math.round(100 * (value > 0 && value < max ? value : clamp(value, margin, max - margin))) / 100;
    const moves = wanted.map(({ characterId, x, y }) => ({
      characterId,
      x: inside(x, map.width),
      y: inside(y, map.height),
    }));
    const release = afterView(() => passing.release(moves));
    passing.hold(moves);
    send({ type: 'token.move', sceneId, moves, ...(straight && { straight }) }, release, release);
  };
}

/** Choosing, targeting and moving tokens. */
export function useMoving() {
  const { sceneId, map, pieces, doors, passing, camera, chosenIds, choose } = useBoard();
  const { viewer } = useRoom();

  const targeting = useTargeting();
  const signalling = useSignalling();
  const pressDoor = useDoorPress();
  const drop = useDropping();
  const { send } = useCommand();
  const lastTap = useRef({ at: { x: 0, y: 0 }, time: Number.NEGATIVE_INFINITY });
  const heldUp = useHeldUp();
  const { grid } = map;
  const movable = (ids: readonly string[]) =>
    pieces.filter(({ characterId, character }) => character.controlled && ids.includes(characterId));

  /** Those under a point, from the top down, or else the nearest in reach. */
  function piecesAt(at: Point): Piece[] {
    const under = pieces.filter((piece) => distance(piece, at) <= (piece.size * grid.size) / 2).reverse();
    if (under.length > 0) return under;
    const [nearest] = pieces
      .filter((piece) => distance(piece, at) <= REACH_PX / camera.scale)
      .sort((a, b) => distance(a, at) - distance(b, at));
    return pieces.filter((piece) => nearest && distance(piece, nearest) < 1).reverse();
  }

  /** A door in reach, if its middle is nearer than that of the token there. */
  function doorAt(at: Point, rival: Piece | undefined): Door | undefined {
    const away = (door: Door) => distance(middleOf(door), at);
    const reach = Math.min(
      Math.max(REACH_PX / camera.scale, grid.size / 3),
      rival ? distance(rival, at) : Number.POSITIVE_INFINITY,
    );
    return doors.filter((door) => away(door) < reach).sort((a, b) => away(a) - away(b))[0];
  }

  function tap({ characterId: id, character }: Piece, adds = false): void {
    choose(
      !adds ? [id] : chosenIds.includes(id) ? chosenIds.filter((each) => each !== id) : [...chosenIds, id],
    );
    if (!adds) targeting.tapToken(character);
  }

  function drag(grabbed: Piece, from: Point, onTap: () => void): Gesture {
    const group = movable(chosenIds.includes(grabbed.characterId) ? chosenIds : [grabbed.characterId]);
    const movedTo = (at: Point) =>
      group.map(({ characterId, x, y, size }) => ({
        characterId,
        x: x + at.x - from.x,
        y: y + at.y - from.y,
        size,
      }));
    let held: Move[] = [];
    return {
      move(at) {
        held = movedTo(at).map(({ characterId, x, y }) => ({
          characterId,
          x: Math.round(x),
          y: Math.round(y),
        }));
        passing.hold(held);
        signalling.stream({ type: 'drag', sceneId, moves: held });
      },
      end(at, tapped) {
        signalling.stop();
        if (tapped) return onTap();
        drop(movedTo(at).map((move) => ({ characterId: move.characterId, ...snap(grid, move, move.size) })));
      },
      cancel() {
        signalling.stop();
        passing.release(held);
      },
    };
  }

  const box = (from: Point, adds: boolean): Gesture => ({
    move: (to) => passing.setDraft({ type: 'box', from, to }),
    cancel: () => passing.setDraft(null),
    end(to) {
      passing.setDraft(null);
      const inside = pieces.filter(
        ({ x, y }) => (x - from.x) * (x - to.x) < 0 && (y - from.y) * (y - to.y) < 0,
      );
      choose([...new Set([...(adds ? chosenIds : []), ...inside.map(({ characterId }) => characterId)])]);
    },
  });

  /** A double tap pings. */
  function tapGround(at: Point): void {
    const [last, time] = [lastTap.current, performance.now()];
    lastTap.current = { at, time };
    choose([]);
    if (
      viewer.memberId &&
      time - last.time < DOUBLE_TAP_MS &&
      distance(at, last.at) < REACH_PX / camera.scale
    )
      signalling.once({ type: 'ping', sceneId, ...at });
  }

  const toolOf =
    (selects: boolean): Tool =>
    (at, { shift }) => {
      const [stack, adds] = [piecesAt(at), selects || shift];
      // Of several in one cell, a drag takes the chosen one, and a tap goes on to the next.
      const index = stack.findIndex(({ characterId }) => chosenIds.includes(characterId));
      const [held, next] = [stack[Math.max(index, 0)], stack[(index + 1) % stack.length]];
      const door = viewer.memberId === null ? undefined : doorAt(at, held);
      const onTap = () => (door ? pressDoor(door) : next ? tap(next, adds) : tapGround(at));
      if (held?.character.controlled && !heldUp) return drag(held, at, onTap);
      if (!held && adds) return box(at, shift);
      return { pans: true, end: (_at, tapped) => tapped && onTap() };
    };

  /** False if none of the chosen tokens is the viewer's to move. */
  function step(way: Point): boolean {
    const moves = movable(chosenIds).map((piece) => {
      const from = passing.held.get(piece.characterId) ?? piece;
      return { characterId: piece.characterId, to: stepped(grid, from, way, piece.size) };
    });
    const [first] = moves;
    if (!first) return false;
    if (moves.some(({ to }) => to.x < 0 || to.y < 0 || to.x > map.width || to.y > map.height)) return true;
    drop(
      moves.map(({ characterId, to }) => ({ characterId, x: to.x, y: to.y })),
      true,
    );
    camera.follow(first.to);
    return true;
  }

  function takeOff(): void {
    const group = movable(chosenIds);
    if (group.length === 0) return;
    send({ type: 'token.remove', sceneId, characterIds: group.map(({ characterId }) => characterId) });
  }

  return {
    move: toolOf(false),
    select: toolOf(true),
    tap,
    step,
    takeOff,
    place(characterId: string, at: Point): void {
      drop([{ characterId, ...snap(grid, at) }]);
      choose([characterId]);
    },
  };
}
