import type { Data } from '@volya/rules/core';
import { useState } from 'react';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { FounderFields } from './founder-fields';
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
  const [typedName, setTypedName] = useState<string>();
  const [sample, setSample] = useState(hasSample);
  const founding = useFoundRoom();

  function submit() {
    founding.mutate({
      typedName,
      definition,
      sample,
      name: name.trim() || (sample ? undefined : t('landing.roomNameExample')),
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
      <NameField label={t('landing.roomName')} value={name} onChange={setName} />
      <FounderFields nickname={typedName} onChange={setTypedName} />
      {hasSample && (
        <Checkbox checked={sample} onChange={setSample}>
          {t('editor.withSample')}
        </Checkbox>
      )}
    </FormDialog>
  );
}
