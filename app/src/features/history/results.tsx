import type { LogEntry } from '@volya/protocol';
import clsx from 'clsx';
import { Link, Locate } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Entry } from '@/kit/entry';
import { EntryList } from '@/kit/entry-list';
import { useRoomUrl } from '@/model/links';
import { isRoll } from '@/model/rolls';
import { refusalOf } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { CopyButton } from '@/ui/copy';
import { Failure } from '@/ui/problem';
import { useBrowse } from './browsing';
import { type HistoryQuery, useHistory } from './use-history';

function Found({
  entry,
  previous,
  marked,
  filtered,
}: {
  entry: LogEntry;
  previous: LogEntry | undefined;
  marked: boolean;
  filtered: boolean;
}) {
  const { t, locale } = useWords();
  const browse = useBrowse();
  const url = useRoomUrl();
  const dayOf = ({ at }: LogEntry) => new Date(at).toLocaleDateString(locale, { dateStyle: 'long' });
  return (
    <>
      {(!previous || dayOf(previous) !== dayOf(entry)) && (
        <p className="caption pb-2 text-center">{dayOf(entry)}</p>
      )}
      <div aria-current={marked || undefined} className="-mr-3 flex items-start">
        <div
          className={clsx(
            'min-w-0 grow self-center',
            marked && 'rounded-xl outline-2 outline-offset-2 outline-accent',
          )}
        >
          <Entry entry={entry} />
        </div>
        <div className={clsx('flex shrink-0', isRoll(entry) && 'flex-col')}>
          {filtered && (
            <IconButton
              icon={Locate}
              label={t('history.inContext')}
              onClick={() => browse({ entryId: entry.id })}
            />
          )}
          <CopyButton
            iconOnly
            tone="quiet"
            icon={Link}
            title={t('history.link')}
            className="px-0"
            disabled={!url}
            text={`${url}#entry=${entry.id}`}
          >
            {t('history.link')}
          </CopyButton>
        </div>
      </div>
    </>
  );
}

export function Results({
  query,
  filtered,
  onLoaded,
}: {
  query: HistoryQuery;
  filtered: boolean;
  onLoaded(entries: readonly LogEntry[]): void;
}) {
  const { t } = useWords();
  const {
    entries,
    error,
    isFetching,
    hasPreviousPage,
    hasNextPage,
    fetchPreviousPage,
    fetchNextPage,
    refetch,
  } = useHistory(query);
  const [near, setNear] = useState({ start: false, end: false });
  useEffect(() => onLoaded(entries ?? []), [onLoaded, entries]);
  const count = entries?.length;
  useEffect(() => {
    if (isFetching || error || !count) return;
    if (near.end && hasNextPage) void fetchNextPage();
    else if (near.start && hasPreviousPage) void fetchPreviousPage();
  }, [near, count, isFetching, error, hasNextPage, hasPreviousPage, fetchNextPage, fetchPreviousPage]);

  if (error)
    return (
      <div className="flex flex-col items-start gap-2 p-4">
        <Failure error={error} />
        {refusalOf(error).code !== 'noSuchEntry' && (
          <Button onClick={() => refetch()}>{t('common.retry')}</Button>
        )}
      </div>
    );
  if (!entries?.length)
    return (
      <p role="status" className="p-4 text-muted">
        {t(entries ? 'history.nothing' : 'history.searching')}
      </p>
    );
  return (
    <EntryList
      label={t('history.title')}
      entries={entries}
      startAt={query.around}
      loading={isFetching && near.start && hasPreviousPage && t('log.loadingOlder')}
      onEdges={setNear}
    >
      {(entry) => (
        <Found
          entry={entry}
          previous={entries[entries.indexOf(entry) - 1]}
          marked={entry.id === query.around}
          filtered={filtered}
        />
      )}
    </EntryList>
  );
}
