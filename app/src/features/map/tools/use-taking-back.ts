import { useCommand, useRoom } from '@/features/live/room';
import { useSteps } from '@/features/undo/use-steps';
import { useBoard } from '../use-board';
import { useShifts } from '../use-shifts';
import type { ToolSettings } from './settings';

/** Takes back the viewer's last change with the tool in hand. Of these, only fog is on the GM's undo stack. */
export function useTakingBack(tool: ToolSettings['tool']): () => void {
  const { sceneId, drawings } = useBoard();
  const { viewer } = useRoom();
  const { send } = useCommand();
  const shifts = useShifts();
  const [step] = useSteps();

  return () => {
    if (tool === 'fog') {
      if (step?.command.startsWith('fog.')) send({ type: 'undo', stepId: step.id });
    } else if (tool === 'draw') {
      const drawing = drawings.findLast(({ authorId }) => authorId === viewer.memberId);
      if (drawing) send({ type: 'drawing.erase', sceneId, drawingIds: [drawing.id] });
    } else if (tool === 'move' || tool === 'select') {
      shifts.takeBack();
    }
  };
}
