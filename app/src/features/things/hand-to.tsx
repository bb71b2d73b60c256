import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';
import { useReceivers, useTaker } from './use-holders';

export function HandTo({ fromId, onChoose }: { fromId: string; onChoose(toId: string): void }) {
  const { t } = useWords();
  const options = [{ value: '', label: t('things.give') }, ...useReceivers(fromId)];
  return (
    <Select
      label={t('things.give')}
      hideLabel
      className="basis-32"
      options={options}
      acts
      value=""
      onChange={onChoose}
    />
  );
}

/** For someone who has more than one character to take or buy for. */
export function TakerSelect() {
  const { t } = useWords();
  const { options, takerId = '', choose } = useTaker();
  return (
    options.length > 1 && (
      <Select label={t('things.taker')} options={options} value={takerId} onChange={choose} />
    )
  );
}
