import { LIMITS, type Thing } from '@volya/protocol';
import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import { useState } from 'react';
import { useCommand, useRoom } from '@/live/room';
import { useCatalogue } from '@/model/use-catalogue';
import { useWords } from '@/shell/words';
import { Checkbox, Select } from '@/ui/choice';
import { NameField, TextField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { NumberField } from '@/ui/number-field';

interface ThingDialogProps {
  holderId: string;
  /** None for a new one. */
  thing?: Thing | undefined;
  canSell: boolean;
  onClose(): void;
}

export function ThingDialog({ holderId, thing, canSell, onClose }: ThingDialogProps) {
  const { t, label } = useWords();
  const { isGm, game } = useRoom();
  const { send, busy, error } = useCommand({ inline: true });
  const gear = useCatalogue().filter((listing) => game.gear.canBeCarried(listing));
  const [was] = useState(thing?.count);
  const [form, setForm] = useState({
    name: thing?.name ?? '',
    count: was ?? 1,
    note: thing?.note ?? '',
    price: thing?.price,
    listingId: undefined as string | undefined,
  });
  const edit = (part: Partial<typeof form>) => setForm({ ...form, ...part });
  const isGear = form.listingId !== undefined || thing?.gear !== undefined;

  return (
    <FormDialog
      title={thing ? label(thing.name) : t('things.add')}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() =>
        send(
          {
            type: 'thing.save',
            holderId,
            thingId: thing?.id,
            ...form,
            name: isGear ? undefined : form.name,
            was,
          },
          onClose,
        )
      }
      busy={busy}
      error={error}
    >
      {isGm && !thing && gear.length > 0 && (
        <Select
          label={t('catalogue.title')}
          options={[
            { value: '', label: t('things.plain') },
            ...gear.map(({ id, name }) => ({ value: id, label: label(name) })),
          ]}
          value={form.listingId ?? ''}
          onChange={(id) => edit({ listingId: id || undefined })}
        />
      )}
      <div className="flex gap-3">
        {!isGear && (
          <NameField data-autofocus className="grow" value={form.name} onChange={(name) => edit({ name })} />
        )}
        <NumberField
          label={t('enemies.count')}
          className="w-24 shrink-0"
          value={form.count}
          min={1}
          max={LIMITS.thingCount}
          onChange={(count) => edit({ count })}
        />
      </div>
      {!isGear && (
        <TextField
          label={t('things.note')}
          value={label(form.note)}
          onChange={(note) => edit({ note })}
          maxLength={MAX_REMARK_LENGTH}
        />
      )}
      {canSell && (
        <Checkbox checked={form.price !== undefined} onChange={(on) => edit({ price: on ? 1 : undefined })}>
          {t('things.forSale')}
        </Checkbox>
      )}
      {form.price !== undefined && (
        <NumberField
          label={t('things.price')}
          value={form.price}
          min={0}
          max={LIMITS.coins}
          onChange={(price) => edit({ price })}
        />
      )}
    </FormDialog>
  );
}
