import { clamp } from '@volya/rules/core';
import { distance, distanceToSegment, type Point, snap } from '@volya/rules/map/grid';
import { rectangle } from '@volya/rules/map/sketch';
import { between, meet, type Segment, segmentsOf, shareOf } from '@volya/sight/segments';
import { useMemo } from 'react';
import { useCommand, useView } from '@/live/room';
import type { ToolSettings } from '../surface/settings';
import { useBoard } from '../surface/use-board';
import { type Gesture, NEAR_PX, type Tool, tapping } from '../surface/use-gestures';
import { useSendDraft } from './use-send-draft';

const ERASED_AT_ONCE = 100;

const flat = (points: readonly Point[]) => points.flatMap(({ x, y }) => [x, y]);

function nearest<Item>(
  items: readonly Item[],
  awayOf: (item: Item) => number,
  reach: number,
): Item | undefined {
  const [found] = items.filter((item) => awayOf(item) <= reach).sort((a, b) => awayOf(a) - awayOf(b));
  return found;
}

/** The GM's walls, doors, windows and lights. */
export function useWalls({ tool, builder, radius }: ToolSettings): Tool {
  const { sceneId, map, ground, passing, camera } = useBoard();
  const { send } = useCommand();
  const allLights = useView((view) => view.lights);
  const { walls, doors } = ground;
  const segments = useMemo(
    () => (tool === 'walls' ? [...walls, ...doors].flatMap(({ points }) => segmentsOf(points)) : []),
    [tool, walls, doors],
  );
  const { grid } = map;
  const reach = () => NEAR_PX / camera.scale;
  const cancel = () => passing.setDraft(null);
  const show = (...lines: number[][]) => passing.setDraft({ type: 'walls', lines });
  const finish = useSendDraft();

  const cornerAt = (at: Point) => nearest(segments.flat(), (corner) => distance(corner, at), reach());
  const lightAt = (at: Point) =>
    nearest(
      Object.entries(allLights),
      ([, light]) => (light.sceneId === sceneId ? distance(light, at) : Number.NaN),
      reach(),
    );

  /** To a corner that is there, else to a crossing of the grid, else onto a wall, if any is near. */
  function magnetic(at: Point, except?: Point): Point {
    const corner = cornerAt(at);
    if (corner && !(except && distance(corner, except) === 0)) return corner;
    const crossing = snap(grid, at, 2);
    if (grid.kind === 'square' && distance(crossing, at) < Math.min(reach(), grid.size / 3)) return crossing;
    const wall = !except && nearest(segments, (segment) => distanceToSegment(at, ...segment), reach());
    return wall ? between(...wall, shareOf(at, wall)) : { x: Math.round(at.x), y: Math.round(at.y) };
  }

  /** Each tap adds a piece. A tap on a corner that was already there ends the line. */
  function addCorner(at: Point): void {
    const last = passing.draft?.type === 'walls' ? passing.draft.corner : undefined;
    const corner = magnetic(at);
    const isSame = last !== undefined && Math.min(distance(last, at), distance(last, corner)) <= reach();
    if (last && !isSame) send({ type: 'wall.add', sceneId, points: flat([last, corner]) });
    if (isSame || (last && cornerAt(at))) cancel();
    else passing.setDraft({ type: 'walls', lines: [], corner });
  }

  function room(from: Point): Gesture {
    const pointsTo = (to: Point) => [...rectangle(from, magnetic(to)), from.x, from.y];
    return {
      cancel,
      move: (to) => show(pointsTo(to)),
      end: (to, tapped) => tapped || finish({ type: 'wall.add', sceneId, points: pointsTo(to) }),
    };
  }

  /** The door that was tapped, or one cell of the wall. */
  function openingAt(at: Point): Segment | undefined {
    const wall = nearest(segments, (segment) => distanceToSegment(at, ...segment), reach());
    if (!wall || doors.some(({ points }) => `${points}` === `${flat(wall)}`)) return wall;
    const half = Math.min(0.5, grid.size / 2 / distance(...wall));
    const middle = clamp(shareOf(grid.kind === 'square' ? snap(grid, at) : at, wall), half, 1 - half);
    return [between(...wall, middle - half), between(...wall, middle + half)];
  }

  const opening = (kind: 'door' | 'window', at: Point): Gesture => ({
    cancel,
    move: (to) => show(flat([magnetic(at), magnetic(to)])),
    end(to, tapped) {
      const ends = tapped ? openingAt(at) : [magnetic(at), magnetic(to)];
      if (ends) finish({ type: 'wall.add', sceneId, kind, points: flat(ends) });
    },
  });

  function shift(at: Point): Gesture {
    const [lit, from] = [lightAt(at), cornerAt(at)];
    if (lit)
      return {
        cancel,
        move: (corner) => passing.setDraft({ type: 'walls', lines: [], corner }),
        end: ({ x, y }, tapped) => tapped || finish({ type: 'light.save', ...lit[1], lightId: lit[0], x, y }),
      };
    if (!from) return { pans: true };
    const others = segments.flatMap(([a, b]) =>
      distance(a, from) === 0 ? b : distance(b, from) === 0 ? a : [],
    );
    return {
      cancel,
      move: (to) => show(...others.map((other) => flat([other, magnetic(to, from)]))),
      end: (to, tapped) => tapped || finish({ type: 'wall.move', sceneId, from, to: magnetic(to, from) }),
    };
  }

  function erase(from: Point): Gesture {
    const rubbed = new Set<Segment>();
    let last = from;
    function rub(at: Point) {
      const under = nearest(segments, (segment) => distanceToSegment(at, ...segment), reach());
      for (const segment of segments)
        if (rubbed.size < ERASED_AT_ONCE && (segment === under || meet(segment, [last, at])))
          rubbed.add(segment);
      last = at;
      passing.setDraft({ type: 'walls', lines: [...rubbed].map(flat), erasing: true });
    }
    return {
      cancel,
      move: rub,
      end(at, tapped) {
        const [lightId] = (tapped && lightAt(at)) || [];
        if (lightId) return send({ type: 'light.remove', sceneId, lightId });
        rub(at);
        if (rubbed.size > 0) finish({ type: 'wall.erase', sceneId, along: [...rubbed].map(flat) });
      },
    };
  }

  /** A tap on a light that is there gives it the chosen reach. */
  function light(at: Point): void {
    const [lightId, { x, y }] = lightAt(at) ?? [undefined, { x: Math.round(at.x), y: Math.round(at.y) }];
    send({ type: 'light.save', sceneId, lightId, x, y, radius });
  }

  return (at) => {
    if (builder === 'wall') return tapping(() => addCorner(at));
    if (builder === 'light') return tapping(() => light(at));
    if (builder === 'room') return room(magnetic(at));
    return builder === 'shift' ? shift(at) : builder === 'eraser' ? erase(at) : opening(builder, at);
  };
}
