import type { Newcomer } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import type { ReactNode } from 'react';
import { useGameUi } from '@/kit/game-ui';
import { useRoom } from '@/live/room';
import { useWords } from '@/shell/words';
import { TextArea } from '@/ui/field';
import { IdentityFields } from './identity';

interface FieldsProps {
  character: Newcomer;
  side: Side;
  onChange(part: Partial<Newcomer>): void;
  /** Goes between the name and the sheet. */
  children?: ReactNode;
}

/** All of a character who is not yet in play. */
export function CharacterFields({ character, side, onChange, children }: FieldsProps) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const ui = useGameUi();
  return (
    <>
      <IdentityFields value={character} side={side} onChange={onChange} />
      {children}
      <ui.Builder
        sheet={character.sheet}
        onChange={(sheet) => onChange({ sheet })}
        limited={side === 'party'}
      />
      <TextArea
        label={t('characters.notes')}
        placeholder={t('characters.notesHint')}
        value={character.notes ?? ''}
        onChange={(notes) => onChange({ notes })}
      />
      {isGm && (
        <TextArea
          label={t('characters.gmNotes')}
          placeholder={t('characters.gmNotesHint')}
          value={character.gmNotes ?? ''}
          onChange={(gmNotes) => onChange({ gmNotes })}
        />
      )}
    </>
  );
}
