import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useRoom, useView } from '@/live/room';
import { forgetSeat, seatsIn } from '@/live/saved-seats';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';
import { LockSwitch } from './lock-switch';
import { Storage } from './storage';
import { TimeLimit } from './time-limit';

export function RoomSettings({ onClose }: { onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const { connection, viewer } = useRoom();

  const { send, busy, error } = useCommand({ inline: true });
  const current = label(useView((view) => view.room.main?.name ?? ''));
  const isFounder = useView((view) => view.members[viewer.memberId ?? '']?.founder ?? false);
  // Only what has been typed is sent, or another GM's change would be undone.
  const [typedName, setName] = useState<string>();
  const money = label(useView((view) => view.room.main?.currency ?? ''));
  const [typedCurrency, setCurrency] = useState<string>();
  const [name, currency] = [typedName ?? current, typedCurrency ?? money];
  const [deleting, setDeleting] = useState(false);
  const deletion = useMutation({
    async mutationFn() {
      await connection.request('', { method: 'DELETE' });
      await Promise.all(seatsIn(connection.roomId).map(forgetSeat));
      location.assign('/');
    },
    onError: () => setDeleting(false),
  });

  return (
    <FormDialog
      title={t('room.title')}
      onClose={onClose}
      submit={t('common.save')}
      onSubmit={() =>
        send(
          {
            type: 'room.edit',
            ...(name !== current && { name }),
            ...(currency !== money && { currency: currency.trim() || null }),
          },
          onClose,
        )
      }
      disabled={name === current && currency === money}
      busy={busy}
      error={deletion.error ? wordError(words, deletion.error) : error}
    >
      <NameField label={t('landing.roomName')} value={name} onChange={setName} />
      <NameField
        label={t('things.currency')}
        placeholder={t('things.currencyHint')}
        value={currency}
        onChange={setCurrency}
      />
      <TimeLimit />
      <LockSwitch />
      <Storage />
      {isFounder && (
        <Button tone="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('room.delete')}
        </Button>
      )}
      {deleting && (
        <Confirm
          title={t('room.deleteTitle', { name: current })}
          action={t('room.delete')}
          onConfirm={deletion.mutate}
          onClose={() => setDeleting(false)}
        >
          {t('room.deleteWarning')}
        </Confirm>
      )}
    </FormDialog>
  );
}
