import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import { type Affliction, MAX_PENALTY, PENALISED, type Penalised } from '@volya/rules/dots/sheet';
import type { Dots } from '@volya/rules/dots/types';
import { penalisedName } from '@volya/text/dots/wording';
import { useState } from 'react';
import { useChange } from '@/model/use-moves';
import { useWords } from '@/shell/words';
import { Segmented } from '@/ui/choice';
import { NameField, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { signedOrZero } from '@/ui/modifier';
import { Section } from '@/ui/section';
import { StepperLine } from '@/ui/stepper';

export function AfflictDialog({ characterId, onClose }: { characterId: string; onClose(): void }) {
  const words = useWords();
  const { t } = words;
  const { change, busy, error } = useChange<Dots>(characterId, { inline: true });
  const [affliction, setAffliction] = useState<Omit<Affliction, 'id'>>({
    name: '',
    kind: 'injury',
    penalties: {},
    cure: '',
  });
  const edit = (part: Partial<Affliction>) => setAffliction({ ...affliction, ...part });

  function penalise(what: Penalised, size: number) {
    const { [what]: _old, ...others } = affliction.penalties;
    edit({ penalties: size > 0 ? { ...others, [what]: size } : others });
  }

  return (
    <FormDialog
      title={t('dots.afflictions.give')}
      width="wide"
      onClose={onClose}
      submit={t('common.add')}
      onSubmit={() => change({ type: 'afflict', affliction }, onClose)}
      busy={busy}
      error={error}
    >
      <div className="grid items-end gap-4 sm:grid-cols-2">
        <NameField value={affliction.name} onChange={(name) => edit({ name })} />
        <Segmented
          label={t('dots.afflictions.kind')}
          options={(['injury', 'curse'] as const).map((value) => ({
            value,
            label: t(`dots.afflictions.${value}`),
          }))}
          value={affliction.kind}
          onChange={(kind) => edit({ kind })}
        />
      </div>
      <Section title={t('dots.afflictions.penalties')}>
        <div className="grid gap-x-8 gap-y-1.5 sm:grid-cols-2">
          {PENALISED.map((what) => (
            <StepperLine
              key={what}
              label={penalisedName(words, what)}
              value={0 - (affliction.penalties[what] ?? 0)}
              min={-MAX_PENALTY}
              max={0}
              format={signedOrZero}
              onChange={(value) => penalise(what, -value)}
            />
          ))}
        </div>
      </Section>
      <TextField
        label={t('dots.afflictions.cure')}
        value={affliction.cure}
        onChange={(cure) => edit({ cure })}
        maxLength={MAX_REMARK_LENGTH}
      />
    </FormDialog>
  );
}
