import { commandIn } from '@volya/protocol';
import { useOpenDialog } from '@/model/dialog';
import { WithWords } from '@/ui/with-words';
import { OddsPanel } from './odds-panel';
import { RollPreview } from './roll-preview';

/** What stands over the chat box for a roll, or for `/odds`. */
export function Reckoning({
  text,
  characterId,
  onClose,
}: {
  text: string;
  characterId: string | undefined;
  onClose(): void;
}) {
  const openDialog = useOpenDialog();
  const { command, offset } = commandIn(text);
  const typed = { text, offset, characterId };
  return (
    <WithWords parts={['odds']}>
      {command === 'odds' ? (
        <OddsPanel {...typed} onClose={onClose} />
      ) : (
        <RollPreview
          {...typed}
          // A saved roll is an open one.
          {...(command === 'roll' && {
            onKeep: (formula: string, name: string) =>
              openDialog({ name: 'savedRolls', characterId, begun: { name, formula } }),
          })}
        />
      )}
    </WithWords>
  );
}
