import { useRoom, useView } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { later } from '@/shell/later';

const Board = later(
  async () => (await import('./board')).Board,
  () => <div className="lamplit grow" />,
);

/** The id of the scene whose map this viewer has before them: the one being prepared, or else the one on the table. */
export function useMapScene(): string | null {
  const { isGm } = useRoom();
  const { preparedId } = useFocus();
  return useView(({ maps, scenes }) => {
    const ids = [isGm ? preparedId : null, Object.values(scenes).find(({ shown }) => shown)?.id];
    return ids.find((id) => id && maps[id]) ?? null;
  });
}

/** Konva and all that draws a map are fetched only from here. */
export function MapStage() {
  const sceneId = useMapScene();
  return sceneId && <Board key={sceneId} sceneId={sceneId} />;
}
