import { type Data, MAX_NAME_LENGTH } from '@volya/rules/core';
import { useState } from 'react';
import { wordError } from '@/shell/api';
import { preferences } from '@/shell/preferences';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { RoomPassword } from './room-password';
import { useFoundRoom } from './use-found-room';

/** Opens a room for a game that has just been made. */
export function PlayDialog({
  definition,
  hasSample,
  onClose,
}: {
  definition: Data;
  hasSample: boolean;
  onClose(): void;
}) {
  const words = useWords();
  const { t } = words;
  const [name, setName] = useState('');
  const [nickname, setNickname] = useState(preferences.nickname.get);
  const [sample, setSample] = useState(hasSample);
  const founding = useFoundRoom();

  function submit() {
    preferences.nickname.set(nickname.trim());
    founding.mutate({
      definition,
      sample,
      name: name.trim() || (sample ? undefined : t('landing.roomNameExample')),
      nickname: nickname.trim() || t('roles.gm'),
    });
  }

  return (
    <FormDialog
      title={t('landing.newRoom')}
      onClose={onClose}
      submit={t('landing.create')}
      onSubmit={submit}
      busy={founding.isPending}
      error={founding.error && wordError(words, founding.error)}
    >
      <TextField label={t('landing.roomName')} value={name} onChange={setName} maxLength={MAX_NAME_LENGTH} />
      <TextField
        label={t('landing.yourName')}
        placeholder={t('roles.gm')}
        value={nickname}
        onChange={setNickname}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
      />
      {hasSample && (
        <Checkbox checked={sample} onChange={setSample}>
          {t('editor.withSample')}
        </Checkbox>
      )}
      <RoomPassword />
    </FormDialog>
  );
}
