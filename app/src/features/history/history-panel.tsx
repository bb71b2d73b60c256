import { LIMITS, type LogEntry, type LogKind } from '@volya/protocol';
import clsx from 'clsx';
import { Link, Locate, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useCharacters } from '@/features/characters/use-characters';
import { Entry } from '@/features/log/entry';
import { EntryList } from '@/features/log/entry-list';
import { useRoomUrl } from '@/features/members/links';
import { type Browsing, useFocus } from '@/features/table/focus';
import { wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Chip, Select } from '@/ui/choice';
import { CopyButton } from '@/ui/copy';
import { Problem, TextField } from '@/ui/field';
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
            text={`${url}#entry=${entry.id}`}
          >
            {t('history.link')}
          </CopyButton>
        )}
      </div>
    </>
  );
}

function Results({ query, filtered }: { query: HistoryQuery; filtered: boolean }) {
  const words = useWords();
  const { t } = words;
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
  const count = entries?.length;
  useEffect(() => {
    if (isFetching || error || !count) return;
    if (near.end && hasNextPage) void fetchNextPage();
    else if (near.start && hasPreviousPage) void fetchPreviousPage();
  }, [near, count, isFetching, error, hasNextPage, hasPreviousPage, fetchNextPage, fetchPreviousPage]);

  if (error)
    return (
      <div className="flex flex-col items-start gap-2 p-4">
        <Problem>{wordError(words, error)}</Problem>
        <Button onClick={() => refetch()}>{t('common.retry')}</Button>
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
  const characters = useCharacters({ retired: true });
  const [form, setForm] = useState({ browsing, ...NO_FILTER });
  // Going to an entry shows it among its neighbours, which a filter would hide.
  if (form.browsing !== browsing) setForm({ browsing, ...NO_FILTER });
  const edit = (part: Partial<typeof NO_FILTER>) => setForm({ ...form, ...part });
  const { character, kinds } = form;

  const [settled, setSettled] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSettled(form.q.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [form.q]);
  const q = form.q && settled;
  const filtered = q !== '' || character !== '' || kinds.length > 0;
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
      </search>
      <Results key={JSON.stringify(query)} query={query} filtered={filtered} />
    </section>
  );
}
