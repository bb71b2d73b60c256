import { mapLabel, splitName } from '@volya/rules/core';
import { useState } from 'react';
import { ChooseCharacters, useChosen } from '@/kit/choose-characters';
import { useCommand } from '@/live/room';
import { useMapScene } from '@/model/scene';
import { type Character, canPlay, useCast } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';

export function SaveToBestiary({ character, onClose }: { character: Character; onClose(): void }) {
  const { t } = useWords();
  const { send, busy, error } = useCommand({ inline: true });
  const [name, setName] = useState(mapLabel(character.name, (text) => splitName(text)[0]));
  const sceneId = useMapScene() ?? undefined;
  const saved = useChosen(
    [
      character,
      ...useCast().filter((each) => each.id !== character.id && each.side !== 'party' && canPlay(each)),
    ],
    ({ id }) => id === character.id,
  );
  return (
    <FormDialog
      title={t('bestiary.save')}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() => send({ type: 'bestiary.save', name, characterIds: saved.ids, sceneId }, onClose)}
      disabled={saved.ids.length === 0}
      busy={busy}
      error={error}
    >
      <NameField value={name} onChange={setName} />
      <ChooseCharacters label={t('bestiary.who')} choice={saved} />
    </FormDialog>
  );
}
