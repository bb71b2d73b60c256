import clsx from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { useWords } from '@/shell/words';
import { Button } from './button';

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  /** Drawn in place of the tick box. */
  mark?: ReactNode;
  /** Ticking it unticks its neighbours, so it is drawn round. */
  oneOf?: boolean;
  shortcut?: string;
  children: ReactNode;
}

function Box({ checked, onChange, disabled, mark, oneOf, shortcut }: Omit<CheckProps, 'children'>) {
  return (
    <>
      <input
        type="checkbox"
        data-shortcut={shortcut}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
        className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
      />
      {mark ?? (
        <span
          className={clsx(
            'grid size-4 shrink-0 place-items-center border',
            oneOf ? 'rounded-full' : 'rounded',
            checked ? 'border-current' : 'border-edge',
          )}
        >
          {checked && <Check aria-hidden className="size-3" strokeWidth={3.5} />}
        </span>
      )}
    </>
  );
}

export function Checkbox({ children, ...box }: CheckProps) {
  return (
    <label className="relative flex min-h-tap items-center gap-2.5 has-disabled:opacity-45">
      <Box {...box} />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

const chipClass = (on: boolean, tone: 'accent' | 'will' = 'accent') =>
  clsx(
    'relative inline-flex min-h-tap min-w-tap items-center justify-center gap-1.5 rounded-lg border px-2 font-medium select-none has-disabled:opacity-45',
    !on && 'bg-card hover:border-edge',
    on && (tone === 'will' ? 'border-will bg-will/10 text-will' : 'border-accent bg-accent/10 text-accent'),
  );

/** A checkbox that is quick to hit. */
export function Chip({ children, tone, ...box }: CheckProps & { tone?: 'accent' | 'will' }) {
  return (
    <label className={chipClass(box.checked, tone)}>
      <Box {...box} />
      {children}
    </label>
  );
}

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few, all in view. */
export function Segmented<Value>({ label, hideLabel, options, value, onChange }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'caption mb-1.5'}>{label}</legend>
      <div className={clsx('flex flex-wrap gap-1 *:grow', options.length > 6 && 'max-[24rem]:*:basis-1/5')}>
        {options.map((option) => (
          <label
            key={String(option.value)}
            className={clsx(
              chipClass(option.value === value),
              option.value === value && 'shadow-[inset_0_-3px_0_currentColor]',
            )}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  hideLabel?: boolean | undefined;
  options: readonly { value: Value; label: string; disabled?: boolean; group?: string }[];
  value: Value;
  onChange(value: Value): void;
  /** Choosing does something, and keys choose every option on their way. So what they choose waits for Enter, or the button beside it. */
  acts?: boolean;
  className?: string;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  options,
  value,
  onChange,
  acts,
  className,
}: SelectProps<Value>) {
  const id = useId();
  const { t } = useWords();
  const byKeys = useRef(false);
  const [staged, setStaged] = useState<Value>();
  function choose(chosen: Value | undefined) {
    setStaged(undefined);
    if (chosen !== undefined) onChange(chosen);
  }
  function onKeyDown(event: KeyboardEvent) {
    byKeys.current = true;
    if (staged === undefined || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    choose(event.key === 'Enter' ? staged : undefined);
  }
  const optionsOf = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ));
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'caption'}>
        {label}
      </label>
      <span className="relative">
        <select
          id={id}
          onKeyDown={onKeyDown}
          onBlur={() => choose(undefined)}
          onPointerDown={() => {
            byKeys.current = false;
          }}
          className="control appearance-none truncate pr-8 pl-2.5"
          value={staged ?? value}
          onChange={({ target }) => {
            const chosen = target.value as Value;
            if (acts && byKeys.current) setStaged(chosen === value ? undefined : chosen);
            else choose(chosen);
          }}
        >
          {[...new Set(options.map(({ group }) => group))].map((group) =>
            group === undefined ? (
              optionsOf(group)
            ) : (
              <optgroup key={group} label={group}>
                {optionsOf(group)}
              </optgroup>
            ),
          )}
        </select>
        <ChevronDown
          aria-hidden
          className="pointer-events-none absolute inset-y-0 right-2 my-auto size-4 text-muted"
        />
      </span>
      {staged !== undefined && (
        <Button
          tone="primary"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(staged)}
        >
          {t('common.confirm')}
        </Button>
      )}
    </div>
  );
}

interface ActionSelectProps extends Pick<SelectProps<string>, 'label' | 'options' | 'className'> {
  /** What it shows at rest, if not its label. */
  prompt?: string;
  onChoose(value: string): void;
}

/** Holds no value: each choice adds or gives something. A form that is only being read does not show it. */
export function ActionSelect({ label, prompt = label, options, onChoose, className }: ActionSelectProps) {
  return (
    <Select
      label={label}
      hideLabel
      acts
      className={clsx('in-data-read-only:hidden', className)}
      options={[{ value: '', label: prompt }, ...options]}
      value=""
      onChange={onChoose}
    />
  );
}
