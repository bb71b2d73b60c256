import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/choice';
import { Confirm } from '@/ui/dialog';
import type { Character } from './use-characters';

export function OpenSwitch({ character: { id, open } }: { character: Character }) {
  const { t } = useWords();
  const { send } = useCommand();
  return (
    <Checkbox
      checked={open}
      onChange={(next) => send({ type: 'character.open', characterId: id, open: next })}
    >
      {t('characters.openToPlayers')}
    </Checkbox>
  );
}

export function RemoveButton({ character }: { character: Character }) {
  const { t, label } = useWords();
  const { send } = useCommand();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button tone="quiet" icon={Trash2} className="self-start" onClick={() => setAsking(true)}>
        {t('characters.remove')}
      </Button>
      {asking && (
        <Confirm
          title={t('characters.removeTitle', { name: label(character.name) })}
          action={t('characters.remove')}
          onConfirm={() => send({ type: 'character.remove', characterIds: [character.id] })}
          onClose={() => setAsking(false)}
        >
          {t('characters.removeWarning')}
        </Confirm>
      )}
    </>
  );
}
