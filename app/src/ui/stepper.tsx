import { Minus, Plus } from 'lucide-react';
import { useWords } from '@/shell/words';
import { IconButton } from './button';
import { Line } from './section';

export interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
  format?(value: number): string;
}

export function Stepper({ label, value, min, max, onChange, format = String }: StepperProps) {
  const { t } = useWords();
  return (
    <fieldset
      aria-label={label}
      className="inline-flex shrink-0 items-center rounded-lg bg-card ring-1 ring-line ring-inset"
    >
      <IconButton
        icon={Minus}
        label={t('common.decrease', { what: label })}
        repeats
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <span aria-live="polite" className="min-w-7 text-center font-semibold">
        {format(value)}
      </span>
      <IconButton
        icon={Plus}
        label={t('common.increase', { what: label })}
        repeats
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}

/** A stepper with its caption. */
export const StepperLine = (stepper: StepperProps) => (
  <Line label={stepper.label}>
    <Stepper {...stepper} />
  </Line>
);
