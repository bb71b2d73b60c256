import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import type { Field, List } from '@volya/rules/homebrew/file/schema';
import type { Item } from '@volya/rules/homebrew/schemas';
import { fittedItem, heldIn, keyOf } from '@volya/rules/homebrew/sheet/values';
import { useState } from 'react';
import { useWords } from '@/shell/words';
import { NameField, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { FieldControl } from './field-control';
import { useRules } from './use-rules';

interface ItemDialogProps {
  list: List;
  /** Those that its writer may set. */
  fields: readonly Field[];
  submit(item: Item): string;
  onSubmit(item: Item): void;
  busy?: boolean;
  error?: string | null;
  onClose(): void;
}

/** An item that is in no catalogue. Its id is the caller's to give. */
export function ItemDialog({ list, fields, submit, onSubmit, ...dialog }: ItemDialogProps) {
  const { t, label } = useWords();
  const { file } = useRules();
  const [item, setItem] = useState(() =>
    fittedItem(file, list, { id: '', name: '', note: '', list: list.id, values: {} }),
  );
  return (
    <FormDialog
      title={t('homebrew.items.add', { list: label(list.name) })}
      submit={submit(item)}
      onSubmit={() => onSubmit(item)}
      disabled={!label(item.name).trim()}
      {...dialog}
    >
      <NameField data-autofocus value={item.name} onChange={(name) => setItem({ ...item, name })} />
      {fields.map((field) => (
        <FieldControl
          key={field.id}
          field={field}
          value={heldIn(file, field, item)}
          onChange={(value) => setItem({ ...item, values: { ...item.values, [keyOf(field.id)]: value } })}
        />
      ))}
      <TextField
        label={t('homebrew.items.note')}
        value={label(item.note)}
        maxLength={MAX_REMARK_LENGTH}
        onChange={(note) => setItem({ ...item, note })}
      />
    </FormDialog>
  );
}
