import { useWords } from '@/shell/words';
import { ActionSelect, Select } from '@/ui/choice';
import { useReceivers, useTaker } from './use-holders';

export function HandTo({ fromId, onChoose }: { fromId: string; onChoose(toId: string): void }) {
  const { t } = useWords();
  const options = useReceivers(fromId);
  return <ActionSelect label={t('things.give')} className="basis-32" options={options} onChoose={onChoose} />;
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
