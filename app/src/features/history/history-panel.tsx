import { LIMITS, type LogEntry, type LogKind, type Who } from '@volya/protocol';
import clsx from 'clsx';
import { ArrowLeft, Link, Locate, X } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { Entry } from '@/features/log/entry';
import { EntryList } from '@/features/log/entry-list';
import { useRoomUrl } from '@/features/members/links';
import { type Browsing, useFocus } from '@/features/table/focus';
import { refusalOf } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Chip, Select } from '@/ui/choice';
import { CopyButton } from '@/ui/copy';
import { TextField } from '@/ui/field';
import { Failure } from '@/ui/problem';
import { type HistoryQuery, useHistory } from './use-history';

const KINDS = ['rolls', 'wounds', 'chat', 'xp'] as const;
const TYPING_MS = 250;
const NO_FILTER = { q: '', character: '', kinds: [] as LogKind[] };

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
  const { browse } = useFocus();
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
        {filtered ? (
          <IconButton
            icon={Locate}
            label={t('history.inContext')}
            onClick={() => browse({ entryId: entry.id })}
          />
        ) : (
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
        )}
      </div>
    </>
  );
}

function Results({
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

/** The whole log, to search, filter and link to. */
export function HistoryPanel({ browsing }: { browsing: Browsing }) {
  const { t, label } = useWords();
  const { browse } = useFocus();
  const present = useCharacters({ retired: true });
  // Those who have left the room can be picked once an entry about them has been on show.
  const [met, setMet] = useState<ReadonlyMap<string, Who>>(new Map());
  const meet = useCallback(
    (entries: readonly LogEntry[]) =>
      setMet(
        (known) =>
          new Map([
            ...known,
            ...entries.flatMap(({ cast = [] }) => cast.map((who) => [who.id, who] as const)),
          ]),
      ),
    [],
  );
  const characters = [
    ...present,
    ...[...met.values()].filter(({ id }) => !present.some((each) => each.id === id)),
  ];
  const [form, setForm] = useState({ browsing, ...NO_FILTER });
  const edit = (part: Partial<typeof NO_FILTER>) => setForm({ ...form, ...part, browsing });
  const { character, kinds } = form;

  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSettled(form.q.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [form.q]);
  const q = form.q && settled;
  const hasFilter = q !== '' || character !== '' || kinds.length > 0;
  // Going to an entry shows it among its neighbours, and keeps the filter to come back to.
  const filtered = hasFilter && form.browsing === browsing;
  const query = filtered ? { q, character, kinds } : { around: browsing.entryId };

  return (
    <section aria-label={t('history.title')} className="absolute inset-0 flex flex-col">
      <search className="flex flex-col gap-1.5 border-b p-2">
        <div className="flex gap-1.5">
          <TextField
            label={t('history.search')}
            hideLabel
            placeholder={t('history.search')}
            type="search"
            className="grow basis-0"
            maxLength={LIMITS.searchLength}
            autoFocus={!browsing.entryId && matchMedia('(pointer: fine)').matches}
            value={form.q}
            onChange={(typed) => edit({ q: typed })}
          />
          <Select
            label={t('history.character')}
            hideLabel
            className="w-32"
            options={[
              { value: '', label: t('history.anyone') },
              ...characters.map(({ id, name }) => ({ value: id, label: label(name) })),
            ]}
            value={character}
            onChange={(id) => edit({ character: id })}
          />
          <IconButton icon={X} label={t('history.toLive')} onClick={() => browse(null)} />
        </div>
        <div className="flex gap-1 *:grow">
          {KINDS.map((kind) => (
            <Chip
              key={kind}
              checked={kinds.includes(kind)}
              onChange={(on) =>
                edit({ kinds: on ? [...kinds, kind] : kinds.filter((each) => each !== kind) })
              }
            >
              {t(`history.kinds.${kind}`)}
            </Chip>
          ))}
        </div>
        {hasFilter && !filtered && (
          <Button icon={ArrowLeft} onClick={() => edit({})}>
            {t('history.toResults')}
          </Button>
        )}
      </search>
      <Results key={JSON.stringify(query)} query={query} filtered={filtered} onLoaded={meet} />
    </section>
  );
}
