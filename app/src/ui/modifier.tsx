import { signed } from '@volya/text';
import { useWords } from '@/shell/words';
import { Line } from './section';
import { Stepper, type StepperProps } from './stepper';

/** A stepper with its caption. */
export const StepperLine = (stepper: StepperProps) => (
  <Line label={stepper.label}>
    <Stepper {...stepper} />
  </Line>
);

/** A bonus or a penalty. */
export function Modifier({
  label,
  ...stepper
}: Pick<StepperProps, 'value' | 'onChange'> & { label?: string }) {
  const { t } = useWords();
  return (
    <StepperLine
      label={label ?? t('common.modifier')}
      min={-20}
      max={20}
      format={(value) => (value === 0 ? '0' : signed(value))}
      {...stepper}
    />
  );
}
