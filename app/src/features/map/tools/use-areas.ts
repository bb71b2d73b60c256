import type { Sketch } from '@volya/protocol';
import { distance, type Point, snap } from '@volya/rules/map/grid';
import { tokensIn } from '@volya/rules/map/sketch';
import { between } from '@volya/sight/segments';
import { useAims } from '@/model/aims';
import { useActor } from '@/model/use-turn';
import type { ToolSettings } from '../surface/settings';
import { useBoard } from '../surface/use-board';
import type { Tool } from '../surface/use-gestures';
import { useSendDraft } from './use-send-draft';

/** In cells: the reach of a circle that is put down with a tap. */
const USUAL_REACH = 1.5;

/** Marks an area, in half cells. An action that is being aimed at several takes its targets from it. */
export function useAreas({ area: kind }: ToolSettings, onAimed: () => void): Tool {
  const { sceneId, map, pieces, passing } = useBoard();
  const sendDraft = useSendDraft();
  const onArea = useAims(({ aim }) => aim?.onArea);
  const actorId = useActor().actor?.id;
  const { grid } = map;

  function sketchOf(from: Point, to: Point): Sketch {
    const length = distance(from, to) || 1;
    const end = between(
      from,
      to,
      (Math.max(1, Math.round((2 * length) / grid.size)) * grid.size) / 2 / length,
    );
    return { kind, points: [from.x, from.y, end.x, end.y].map(Math.round), ink: 'red', text: '' };
  }

  function put(sketch: Sketch): void {
    sendDraft(
      { type: 'drawing.add', sceneId, sketch, aimed: onArea !== undefined },
      { type: 'sketch', sketch },
    );
    if (!onArea) return;
    const struck = tokensIn(sketch, grid.size, pieces).map(({ characterId }) => characterId);
    onArea(kind === 'circle' ? struck : struck.filter((id) => id !== actorId));
    onAimed();
  }

  return (at) => {
    const [from = at] = [snap(grid, at), snap(grid, at, 2)].sort((a, b) => distance(a, at) - distance(b, at));
    const actor = pieces.find(({ characterId }) => characterId === actorId);
    return {
      cancel: () => passing.setDraft(null),
      move: (to) => passing.setDraft({ type: 'sketch', sketch: sketchOf(from, to) }),
      end(to, tapped) {
        if (!tapped) put(sketchOf(from, to));
        else if (kind === 'circle') put(sketchOf(from, { x: from.x + USUAL_REACH * grid.size, y: from.y }));
        else if (actor && distance(actor, from) > 0) put(sketchOf(actor, from));
      },
    };
  };
}
