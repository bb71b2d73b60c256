import { campOf, FIGHTING_CAMPS, ORDER_MODES } from '@volya/rules/core';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { ChooseCharacters, useChosen } from '@/kit/choose-characters';
import { ForecastPanel } from '@/kit/forecast';
import { useCommand, useRoom } from '@/live/room';
import { usePlacedIds } from '@/model/scene';
import { canPlay, useCharacters } from '@/model/use-characters';
import { useIsSlow } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Segmented, Select } from '@/ui/choice';
import { FormDialog } from '@/ui/form-dialog';

const AMBUSHES = ['none', ...FIGHTING_CAMPS, 'some'] as const;

/** `foeIds` are the enemies that were chosen for it on the map. */
export function StartFight({ foeIds, onClose }: { foeIds?: string[]; onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const { game, wording } = useRoom();

  const { send, busy, error } = useCommand({ inline: true });
  const [mode, setMode] = useState(useIsSlow() ? 'sides' : game.defaultOrder);
  const [firstId, setFirstId] = useState('');
  const [ambush, setAmbush] = useState<(typeof AMBUSHES)[number]>('none');
  const [forecasting, setForecasting] = useState(false);
  const placedIds = usePlacedIds();
  const fighting = useChosen(useCharacters().filter(canPlay), ({ id, side, condition, unmet }) => {
    const isAtHand = !(unmet && placedIds.includes(id));
    return (
      side === 'party' ||
      (condition !== 'out' &&
        (side === 'ally' ? isAtHand : (foeIds?.includes(id) ?? (side === 'enemy' && isAtHand))))
    );
  });
  const some = useChosen(fighting.chosen, () => false);

  const [firstSide, setFirstSide] = useState<(typeof FIGHTING_CAMPS)[number]>('party');
  const first = fighting.chosen.find(({ id, side }) =>
    mode === 'sides' ? campOf(side) === firstSide : mode === 'firstMove' && id === firstId,
  );
  const surprisedIds =
    ambush === 'some'
      ? some.ids
      : fighting.chosen.filter(({ side }) => campOf(side) === ambush).map(({ id }) => id);

  return (
    <FormDialog
      title={t('fight.start')}
      onClose={onClose}
      submit={t('fight.begin')}
      onSubmit={() =>
        send(
          { type: 'fight.start', mode, characterIds: fighting.ids, firstId: first?.id, surprisedIds },
          onClose,
        )
      }
      disabled={fighting.ids.length === 0}
      busy={busy}
      error={error}
      aside={
        <Button icon={ChartColumn} aria-expanded={forecasting} onClick={() => setForecasting(!forecasting)}>
          {t('forecast.open')}
        </Button>
      }
    >
      {forecasting && (
        <ForecastPanel
          characters={fighting.chosen}
          mode={mode}
          surprisedIds={surprisedIds}
          firstId={first?.id}
        />
      )}
      <ChooseCharacters label={t('fight.who')} choice={fighting} empty={t('refusals.nobodyToFight')} />
      <div className="flex flex-col gap-2">
        <Segmented
          label={t('fight.mode')}
          options={ORDER_MODES.map((value) => ({ value, label: t(`fight.modes.${value}`) }))}
          value={mode}
          onChange={setMode}
        />
        <p className="text-muted">
          {t(`fight.modeHints.${mode}`, { formula: wording.hint(words, 'initiative') })}
        </p>
      </div>
      {mode === 'sides' && (
        <Segmented
          label={t('fight.firstSide')}
          options={FIGHTING_CAMPS.map((value) => ({ value, label: t(`characters.${value}`) }))}
          value={firstSide}
          onChange={setFirstSide}
        />
      )}
      {mode === 'firstMove' && (
        <Select
          label={t('fight.first')}
          options={[
            { value: '', label: t('fight.whoever') },
            ...fighting.chosen.map(({ id, name }) => ({ value: id, label: label(name) })),
          ]}
          value={first?.id ?? ''}
          onChange={setFirstId}
        />
      )}
      <div className="flex flex-col gap-2">
        <Segmented
          label={t('fight.ambush')}
          options={AMBUSHES.map((value) => ({ value, label: t(`fight.ambushSides.${value}`) }))}
          value={ambush}
          onChange={setAmbush}
        />
        {ambush === 'some' && <ChooseCharacters label={t('fight.ambush')} hideLabel choice={some} />}
        {ambush !== 'none' && <p className="text-muted">{wording.hint(words, 'ambush')}</p>}
      </div>
    </FormDialog>
  );
}
