import { type Label, MAX_NAME_LENGTH } from '@volya/rules/core';
import clsx from 'clsx';
import { type ComponentProps, useId } from 'react';
import { useWords } from '@/shell/words';

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hideLabel?: boolean;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, hideLabel, onChange, className, ...input }: FieldProps) {
  return (
    <label className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <span className={hideLabel ? 'sr-only' : 'caption'}>{label}</span>
      <input
        className="control"
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </label>
  );
}

interface NameFieldProps extends Omit<FieldProps, 'label' | 'value'> {
  label?: string;
  /** One in two languages shows in the reader's, until it is typed over. */
  value: Label;
}

export function NameField({ label, value, ...field }: NameFieldProps) {
  const words = useWords();
  return (
    <TextField
      label={label ?? words.t('common.name')}
      value={words.label(value)}
      maxLength={MAX_NAME_LENGTH}
      {...field}
    />
  );
}

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** Grows with its text. */
export function TextArea({ label, onChange, className = 'max-h-72 min-h-20', ...area }: TextAreaProps) {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="caption">
        {label}
      </label>
      <textarea
        id={id}
        rows={3}
        className={clsx('control py-2 field-sizing-content', className)}
        onChange={(event) => onChange(event.target.value)}
        {...area}
      />
    </div>
  );
}
