import { useCommand, useHouse, useIsFighting, useRoom } from '@/live/room';
import { useOpenDialog } from './dialog';
import { usePrepare } from './scene';
import { useOfCharacters } from './use-characters';

/** Showing a scene never heals by itself. It offers to, where there is anything to recover from. */
export function useShowScene() {
  const openDialog = useOpenDialog();
  const prepare = usePrepare();
  const { send, busy } = useCommand();
  const { game } = useRoom();

  const house = useHouse();
  const rule = game.rests.find(({ beginsScene }) => beginsScene);
  const wouldRecover = useOfCharacters((characters) =>
    characters.some(
      ({ side, figure }) =>
        rule &&
        side === 'party' &&
        figure &&
        JSON.stringify(game.rested(figure, { kind: rule.id, serious: false }, house)) !==
          JSON.stringify(figure.vitals),
    ),
  );
  const offersRest = !useIsFighting() && wouldRecover;
  const show = (sceneId: string) =>
    send({ type: 'scene.show', sceneId }, () => {
      prepare(null);
      openDialog(offersRest && rule ? { name: 'rest', rule } : null);
    });
  return { show, busy };
}
