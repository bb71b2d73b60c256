import { useCharacters } from '@/features/characters/use-characters';
import { useCommand, useFight, useHouse, useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';

/** Showing a scene never heals by itself. It offers to, where there is anything to recover from. */
export function useShowScene() {
  const { openDialog, prepare } = useFocus();
  const { send, busy } = useCommand();
  const { game } = useRoom().ui;
  const house = useHouse();
  const wouldRecover = useCharacters().some(
    ({ side, figure }) =>
      side === 'party' &&
      figure &&
      JSON.stringify(game.rested(figure, { kind: 'scene', serious: false }, house)) !==
        JSON.stringify(figure.vitals),
  );
  const offersRest = useFight() === null && wouldRecover;
  const show = (sceneId: string) =>
    send({ type: 'scene.show', sceneId }, () => {
      prepare(null);
      openDialog(offersRest ? 'sceneRest' : null);
    });
  return { show, busy };
}
