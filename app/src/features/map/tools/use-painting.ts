import { type Intent, LIMITS, type Sketch } from '@volya/protocol';
import { distance, type Point, pointsOf, snap } from '@volya/rules/map/grid';
import { isNearPath, outlineOf, rectangle } from '@volya/rules/map/sketch';
import { useCommand, useRoom } from '@/live/room';
import type { Draft } from '../surface/passing';
import type { ToolSettings } from '../surface/settings';
import { useBoard } from '../surface/use-board';
import { type Gesture, NEAR_PX, type Tool, tapping } from '../surface/use-gestures';
import { useSignalling } from '../surface/use-signals';
import { useSendDraft } from './use-send-draft';

const STEP_PX = 4;
/** A box over several cells errs less than a box over one. */
const CELLS_TO_LINE_UP = 3;

/** A draft that is sent once it is finished. */
type Stroke = Exclude<Draft, { type: 'box' | 'walls' }>;

const flat = (points: readonly Point[]) => points.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);

/** Pointing, drawing, fog and lining up the grid. */
export function usePainting({ pen, ink, text, pageId, secret, fogShape, brush, fogUse }: ToolSettings) {
  const { sceneId, map, drawings, passing, camera } = useBoard();
  const { viewer, isGm } = useRoom();

  const { send } = useCommand();
  const signalling = useSignalling();
  const { grid } = map;
  const sendDraft = useSendDraft();
  const cancel = () => passing.setDraft(null);

  function commit(draft: Stroke): void {
    const intent: Intent =
      draft.type === 'fog'
        ? { type: 'fog.paint', sceneId, stroke: draft.stroke }
        : { type: 'drawing.add', sceneId, sketch: draft.sketch, secret };
    sendDraft(intent, draft);
  }

  function freehand(from: Point, draftOf: (points: number[]) => Stroke): Gesture {
    let path = [from];
    return {
      cancel,
      move(at) {
        if (distance(at, path.at(-1) ?? from) < STEP_PX / camera.scale) return;
        // A stroke that outgrows the limit goes on as another.
        if (path.length >= LIMITS.pathPoints) {
          commit(draftOf(flat(path)));
          path = path.slice(-1);
        }
        path.push(at);
        passing.setDraft(draftOf(flat(path)));
      },
      end: () => commit(draftOf(flat(path))),
    };
  }

  const stretched = (draftOf: (to: Point) => Stroke): Gesture => ({
    cancel,
    move: (to) => passing.setDraft(draftOf(to)),
    end: (to, tapped) => tapped || commit(draftOf(to)),
  });

  function erase(from: Point): Gesture {
    const erased = new Set<string>();
    let last = from;
    function rub(at: Point) {
      const reach = NEAR_PX / camera.scale;
      const steps = Math.ceil(distance(last, at) / reach) || 1;
      const swept = Array.from({ length: steps }, (_, step) => ({
        x: at.x + ((last.x - at.x) * step) / steps,
        y: at.y + ((last.y - at.y) * step) / steps,
      }));
      const drawingIds = drawings
        .filter((drawing) => !erased.has(drawing.id) && (isGm || drawing.authorId === viewer.memberId))
        .filter((drawing) =>
          swept.some((point) =>
            isNearPath(
              point,
              outlineOf(drawing, grid.size),
              drawing.kind === 'text' ? reach + grid.size / 4 : reach,
            ),
          ),
        )
        .map(({ id }) => id);
      last = at;
      for (const id of drawingIds) erased.add(id);
      if (drawingIds.length > 0) send({ type: 'drawing.erase', sceneId, drawingIds });
    }
    return { move: rub, end: rub };
  }

  const draw: Tool = (from) => {
    const sketch = (kind: Sketch['kind'], points: number[]) =>
      ({ type: 'sketch', sketch: { kind, points, ink, text: kind === 'text' ? text.trim() : '' } }) as const;
    if (pen === 'eraser') return erase(from);
    if (pen === 'pin')
      return tapping(
        () => pageId && send({ type: 'pin.add', sceneId, pageId, x: from.x, y: from.y, secret }),
      );
    if (pen === 'text') return tapping(() => text.trim() && commit(sketch(pen, flat([from]))));
    return pen === 'pen'
      ? freehand(from, (points) => sketch(pen, points))
      : stretched((to) => sketch(pen, flat([from, to])));
  };

  const fogDraft = (points: number[], radius: number | null = null) =>
    ({
      type: 'fog',
      stroke: {
        hides: fogUse === 'hide',
        ...(fogUse === 'clear' && { clears: true as const }),
        points,
        radius,
      },
    }) as const;
  const cornersSoFar = () =>
    passing.draft?.type === 'fog' && passing.draft.open ? passing.draft.stroke.points : [];
  const finishPolygon = () => (cornersSoFar().length >= 6 ? commit(fogDraft(cornersSoFar())) : cancel());

  function addCorner(at: Point): void {
    const corners = pointsOf(cornersSoFar());
    const closes = [corners[0], corners.at(-1)].some(
      (corner) => corner && distance(corner, at) < NEAR_PX / camera.scale,
    );
    if (closes || corners.length >= LIMITS.pathPoints) finishPolygon();
    else passing.setDraft({ ...fogDraft(flat([...corners, at])), open: true });
  }

  /** A corner that is nearly on a crossing of the grid goes there. */
  function magnetic(at: Point): Point {
    const crossing = grid.kind === 'square' ? snap(grid, at, 2) : at;
    return distance(crossing, at) < Math.min(NEAR_PX / camera.scale, grid.size / 4) ? crossing : at;
  }

  const fog: Tool = (from) => {
    if (fogShape === 'polygon') return tapping(() => addCorner(magnetic(from)));
    if (fogShape === 'brush')
      return freehand(from, (points) => fogDraft(points, Math.ceil((brush * grid.size) / 2)));
    return stretched((to) => fogDraft(rectangle(magnetic(from), magnetic(to)).map(Math.round)));
  };

  const lineUp: Tool = (from) => ({
    cancel,
    move: (to) => passing.setDraft({ type: 'box', from, to, cells: CELLS_TO_LINE_UP }),
    end(to) {
      cancel();
      const size = Math.abs(grid.kind === 'hexColumns' ? to.y - from.y : to.x - from.x) / CELLS_TO_LINE_UP;
      const corner = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
      if (size >= LIMITS.smallestCell)
        send({
          type: 'map.grid',
          sceneId,
          grid: { kind: grid.kind === 'none' ? 'square' : grid.kind, size, ...corner, lines: true },
        });
    },
  });

  const ping: Tool = (at) => tapping(() => signalling.once({ type: 'ping', sceneId, ...at }));
  const ruler: Tool = (from) => ({
    move: (to) => signalling.stream({ type: 'ruler', sceneId, from: snap(grid, from), to: snap(grid, to) }),
    end: signalling.stop,
    cancel: signalling.stop,
  });

  return { draw, fog, grid: lineUp, ping, ruler, finishPolygon };
}
