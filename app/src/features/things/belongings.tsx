import { Hand } from 'lucide-react';
import { useCommand, useRoom } from '@/live/room';
import { type Character, isPlayers } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Holding } from './holding';
import { useTaker } from './use-holders';

/** The part of a sheet that is the room's and not the game's. */
export function Belongings({
  character: { id, side, ownerId, condition, looted, hidden, away },
}: {
  character: Character;
}) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const { send, busy } = useCommand();
  const { takerId } = useTaker();
  const canBeSearched = condition === 'out' && !isPlayers({ side, ownerId }) && !(looted || hidden || away);
  return (
    <>
      {canBeSearched && (
        <Button
          icon={Hand}
          busy={busy}
          onClick={() => send({ type: 'loot.search', characterIds: [id], toId: isGm ? undefined : takerId })}
        >
          {t('things.search')}
        </Button>
      )}
      <Holding holderId={id} />
    </>
  );
}
