import { LIMITS, type Newcomer } from '@volya/protocol';
import type { Side } from '@volya/rules/core';
import { useState } from 'react';
import { useCommand, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { TextArea } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { StepperLine } from '@/ui/stepper';
import { IdentityFields } from './identity';
import { Limits, useBrokenLimits } from './limits';

interface BuildProps {
  side: Side;
  /** A pasted sheet, a file, or one that the GM sent back. */
  from?: Newcomer | undefined;
  onDone(): void;
  onClose(): void;
}

export function BuildDialog({ side, from, onDone, onClose }: BuildProps) {
  const { t } = useWords();
  const { ui, isGm } = useRoom();
  const { send, busy, error, clearError } = useCommand({ inline: true });
  const [start] = useState<Newcomer>(() => from ?? { name: '', sheet: ui.blankSheet() });
  const [character, setCharacter] = useState(start);
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  function change(part: Partial<Newcomer>) {
    if (error) clearError();
    setCharacter((sofar) => ({ ...sofar, ...part }));
  }

  const limited = side === 'party';
  const broken = useBrokenLimits(character.sheet);
  const propose = limited && broken.length > 0;

  return (
    <FormDialog
      title={t(limited ? 'builder.title' : 'builder.enemyTitle')}
      width="wide"
      onClose={onClose}
      dirty={character !== start}
      submit={t(propose ? (isGm ? 'builder.acceptAnyway' : 'builder.askGm') : 'builder.create')}
      onSubmit={() => send({ type: 'character.create', character, side, count, hidden, propose }, onDone)}
      reluctant={propose}
      busy={busy}
      error={error}
      aside={limited && <Limits broken={broken} />}
    >
      <IdentityFields value={character} side={side} onChange={change} />
      {!limited && (
        <StepperLine
          label={t('enemies.count')}
          value={count}
          min={1}
          max={LIMITS.enemiesAtOnce}
          onChange={setCount}
        />
      )}
      {!limited && (
        <Checkbox checked={hidden} onChange={setHidden}>
          {t('enemies.hidden')}
        </Checkbox>
      )}
      <ui.Builder sheet={character.sheet} onChange={(sheet) => change({ sheet })} limited={limited} />
      <TextArea
        label={t('characters.notes')}
        placeholder={t('characters.notesHint')}
        value={character.notes ?? ''}
        onChange={(notes) => change({ notes })}
      />
    </FormDialog>
  );
}
