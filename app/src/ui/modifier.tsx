import { signed } from '@volya/text';
import { useWords } from '@/shell/words';
import { Stepper } from './stepper';

interface ModifierProps {
  label?: string;
  value: number;
  onChange(value: number): void;
}

/** A bonus or penalty, with its caption. */
export function Modifier({ label, value, onChange }: ModifierProps) {
  const { t } = useWords();
  const caption = label ?? t('common.modifier');
  return (
    <div className="flex items-center justify-between gap-2">
      <span className="text-muted">{caption}</span>
      <Stepper
        label={caption}
        value={value}
        min={-20}
        max={20}
        onChange={onChange}
        format={(n) => (n === 0 ? '0' : signed(n))}
      />
    </div>
  );
}
