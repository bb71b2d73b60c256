import type { GameTypes } from '@volya/rules/core';
import { useRolling } from '@/features/characters/use-rolling';
import { useRoom } from '@/features/live/room';
import type { Known } from '@/games/game-ui';
import { useWords } from '@/shell/words';
import { Dialog } from '@/ui/dialog';

/** A check as the turn's action, without leaving the table for the sheet. */
export function CheckDialog({ character, onClose }: { character: Known<GameTypes>; onClose(): void }) {
  const { t, label } = useWords();
  const { ui } = useRoom();
  return (
    <Dialog title={t('turn.checkTitle', { name: label(character.name) })} onClose={onClose}>
      <ui.Checks figure={character.figure} rolling={useRolling(character, onClose)} />
    </Dialog>
  );
}
