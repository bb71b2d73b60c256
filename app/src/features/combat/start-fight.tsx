import { ORDER_MODES } from '@volya/rules/core';
import { useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { useCommand, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Chip, Segmented, Select } from '@/ui/choice';
import { Dialog } from '@/ui/dialog';

export function StartFight({ onClose }: { onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const { game } = useRoom().ui;
  const characters = useCharacters();
  const { send, busy } = useCommand();
  const [mode, setMode] = useState(game.defaultOrder);
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [firstId, setFirstId] = useState('');

  const fighting = characters.filter(
    ({ id, side, condition }) => ticked[id] ?? (side === 'party' || condition !== 'out'),
  );
  const first = mode === 'firstMove' ? fighting.find(({ id }) => id === firstId) : undefined;
  const start = () =>
    send(
      { type: 'fight.start', mode, characterIds: fighting.map(({ id }) => id), firstId: first?.id },
      onClose,
    );

  const footer = (
    <Button tone="primary" className="min-w-32" busy={busy} disabled={fighting.length === 0} onClick={start}>
      {t('fight.begin')}
    </Button>
  );
  return (
    <Dialog title={t('fight.start')} onClose={onClose} footer={footer}>
      <div className="flex flex-col gap-2">
        <Segmented
          label={t('fight.mode')}
          options={ORDER_MODES.map((value) => ({ value, label: t(`fight.modes.${value}`) }))}
          value={mode}
          onChange={setMode}
        />
        <p className="text-muted">
          {t(`fight.modeHints.${mode}`, { formula: words.find(`${game.id}.initiative`) ?? '' })}
        </p>
      </div>
      <fieldset>
        <legend className="caption mb-1.5">{t('fight.who')}</legend>
        <div className="flex flex-wrap gap-1.5">
          {characters.map((character) => (
            <Chip
              key={character.id}
              checked={fighting.includes(character)}
              onChange={(on) => setTicked({ ...ticked, [character.id]: on })}
            >
              {label(character.name)}
            </Chip>
          ))}
          {characters.length === 0 && <p className="text-muted">{t('refusals.nobodyToFight')}</p>}
        </div>
      </fieldset>
      {mode === 'firstMove' && (
        <Select
          label={t('fight.first')}
          options={[
            { value: '', label: t('fight.whoever') },
            ...fighting.map(({ id, name }) => ({ value: id, label: label(name) })),
          ]}
          value={first?.id ?? ''}
          onChange={setFirstId}
        />
      )}
    </Dialog>
  );
}
