import type { RoomView } from '@volya/protocol';
import { useState } from 'react';
import { liveKey } from '@/live/cache';
import { useCommand, useRoom, useView } from '@/live/room';
import { newestRecapFirst, pagesIn } from '@/live/use-page';
import { useRead } from '@/model/layout';
import { useWords } from '@/shell/words';
import { NameField } from '@/ui/field';
import { FormDialog } from '@/ui/form-dialog';

/** Starts a session, or ends the one that is running and opens the page that it leaves. */
export function SessionDialog({ onClose }: { onClose(): void }) {
  const { t, locale } = useWords();
  const { connection } = useRoom();
  const read = useRead();
  const { send, busy, error } = useCommand({ inline: true });
  const [running] = useState(useView((view) => view.room.main?.session ?? null));
  const [name, setName] = useState('');
  const example = t('session.example', {
    date: new Date().toLocaleDateString(locale, { day: 'numeric', month: 'long' }),
  });
  const action = t(running ? 'session.end' : 'session.start');
  function readRecap() {
    const view = connection.cache.getQueryData<RoomView>(liveKey('view'));
    const [recap] = view ? pagesIn(view).sort(newestRecapFirst) : [];
    if (recap?.recapAt) read(recap.id);
    onClose();
  }
  const submit = () =>
    running
      ? send({ type: 'session.end', lang: locale }, readRecap)
      : send({ type: 'session.start', name: name.trim() || example, lang: locale }, onClose);
  return (
    <FormDialog
      title={running ?? action}
      onClose={onClose}
      submit={action}
      onSubmit={submit}
      busy={busy}
      error={error}
    >
      {!running && (
        <NameField label={t('session.name')} placeholder={example} value={name} onChange={setName} />
      )}
      <p className="text-muted">{t(running ? 'session.endHint' : 'session.hint')}</p>
    </FormDialog>
  );
}
