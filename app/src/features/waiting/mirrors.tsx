import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { MIRROR_SERVICES, type MirrorService, type MirrorStatus } from '@volya/protocol';
import { type FormEvent, useState } from 'react';
import { useRoom } from '@/live/room';
import type { RequestOptions } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { LanguagePicker } from '@/ui/preferences-menu';
import { Failure, Problem } from '@/ui/problem';

const FIELDS = { discord: ['webhook'], telegram: ['token', 'chat', 'server'] } as const;
const REFRESH_MS = 3000;
const queryKey = ['mirrors'];

type Statuses = { mirrors: MirrorStatus[] };

function Status({ sentAt, failure }: MirrorStatus) {
  const { t, dateTime } = useWords();
  return (
    <>
      {sentAt !== null && <p role="status">{t('mirror.sent', { time: dateTime(sentAt) })}</p>}
      {sentAt === null && !failure && <p role="status">{t('mirror.connected')}</p>}
      {failure && (
        <Problem>
          {t('mirror.failed', {
            time: dateTime(failure.at),
            why: t(`mirror.failures.${failure.why}`, { status: failure.status ?? '' }),
          })}
          {failure.said && <q className="block text-muted">{failure.said}</q>}
        </Problem>
      )}
    </>
  );
}

function Mirror({ service, status }: { service: MirrorService; status: MirrorStatus | undefined }) {
  const { t, locale } = useWords();
  const { connection } = useRoom();
  const cache = useQueryClient();
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const [lang, setLang] = useState(status?.lang ?? locale);
  const [isReplacing, setReplacing] = useState(false);
  const asking = useMutation({
    mutationFn: ({ path = '', ...options }: RequestOptions & { path?: string }) =>
      connection.api<Statuses>(`/mirrors/${service}${path}`, options),
    onSuccess: (statuses) => cache.setQueryData(queryKey, statuses),
  });
  const test = () => asking.mutate({ path: '/test', body: {} });
  function connect(event: FormEvent) {
    event.preventDefault();
    const fields = Object.fromEntries(FIELDS[service].map((field) => [field, typed[field] ?? '']));
    asking.mutateAsync({ body: { ...fields, lang } }).then(
      () => {
        setTyped({});
        setReplacing(false);
        test();
      },
      () => {},
    );
  }

  const title = t(`mirror.services.${service}`);
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-3 rounded-xl border bg-card p-4">
      <h3 className="font-display text-lg font-semibold">{title}</h3>
      {status && <Status {...status} />}
      {status && !isReplacing ? (
        <div className="flex flex-wrap gap-1.5">
          <Button busy={asking.isPending} onClick={test}>
            {t('mirror.test')}
          </Button>
          <Button tone="quiet" onClick={() => setReplacing(true)}>
            {t('mirror.replace')}
          </Button>
          <Button tone="danger" busy={asking.isPending} onClick={() => asking.mutate({ method: 'DELETE' })}>
            {t('mirror.disconnect')}
          </Button>
        </div>
      ) : (
        <form onSubmit={connect} className="flex flex-col gap-3">
          <p className="text-muted">{t(`mirror.hints.${service}`)}</p>
          {FIELDS[service].map((field) => (
            <TextField
              key={field}
              label={t(`mirror.fields.${field}`)}
              autoCapitalize="none"
              spellCheck={false}
              value={typed[field] ?? ''}
              onChange={(value) => setTyped({ ...typed, [field]: value })}
            />
          ))}
          <LanguagePicker value={lang} onChange={setLang} />
          <Button type="submit" tone="primary" busy={asking.isPending}>
            {t('mirror.connect')}
          </Button>
        </form>
      )}
      <Failure error={asking.error} />
    </section>
  );
}

export function MirrorsDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  const { connection } = useRoom();
  const { data, error } = useQuery({
    queryKey,
    queryFn: () => connection.api<Statuses>('/mirrors'),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  return (
    <Dialog title={t('mirrorLog')} width="wide" guarded onClose={onClose}>
      <p className="text-muted">{t('mirror.about')}</p>
      <Failure error={error} />
      {data && (
        <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
          {MIRROR_SERVICES.map((service) => (
            <Mirror
              key={service}
              service={service}
              status={data.mirrors.find((each) => each.service === service)}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}
