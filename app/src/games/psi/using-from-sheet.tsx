import { everyMeans } from '@volya/rules/psi/means';
import type { Psi } from '@volya/rules/psi/types';
import { useHouse } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import type { Known } from '../game-ui';
import { useAct } from '../use-moves';
import { Using } from './using';

/** Using an item or a psi effect straight from the sheet, in a fight or out of one. */
export function UsingFromSheet({ character, sourceId }: { character: Known<Psi>; sourceId: string }) {
  const { setTab } = useFocus();
  const { act, ...acting } = useAct<Psi>(character);
  const means = everyMeans(character.figure, useHouse<Psi>()).find(({ source }) => source.id === sourceId);
  if (!means || means.source.kind === 'weapon') return null;
  const actAndShow: typeof act = (action, onDone) =>
    act(action, () => {
      onDone?.();
      setTab('table');
    });
  return <Using actor={character} means={means} target={undefined} act={actAndShow} {...acting} />;
}
