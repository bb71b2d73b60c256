import type { GaugeChange, LogEntry } from '@volya/protocol';
import { wordChange, wordEntry } from '@volya/text';
import clsx from 'clsx';
import { useEffect } from 'react';
import { useRoom } from '@/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Failure } from '@/ui/problem';
import { useBrowse } from './browsing';
import { useHistory } from './use-history';

function ChangeRow({
  entry,
  changes,
  struck,
}: {
  entry: LogEntry;
  changes: GaugeChange[];
  struck: boolean | undefined;
}) {
  const words = useWords();
  const { wording } = useRoom();

  const browse = useBrowse();
  const { title } = wordEntry(words, wording, entry);
  const when = new Date(entry.at).toLocaleString(words.locale, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  // A card names who acted. The member behind it may be only the one who answered the attack.
  const who = entry.kind !== 'card' && !title.includes(entry.by.name) && entry.by.name;
  return (
    <li>
      <button
        type="button"
        className="min-h-tap w-full py-1.5 text-left hover:text-accent"
        onClick={() => browse({ entryId: entry.id })}
      >
        <span className="flex items-baseline justify-between gap-2">
          <b className={clsx('font-semibold', struck && 'struck')}>
            {changes.map((change) => wordChange(words, wording, change)).join(' · ')}
          </b>
          <span className="shrink-0 text-xs text-muted">{when}</span>
        </span>
        <span className="block text-xs text-muted">
          {[title, who, struck && words.t('log.struck')].filter(Boolean).join(' · ')}
        </span>
      </button>
    </li>
  );
}

/** Who changed a character's gauges, when and why, the latest first. */
export function GaugeChanges({ characterId }: { characterId: string }) {
  const { t } = useWords();
  const { entries, error, isFetching, hasNextPage, hasPreviousPage, fetchNextPage, fetchPreviousPage } =
    useHistory({ character: characterId, kinds: ['gauges'], limit: 8 });
  useEffect(() => {
    if (hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [hasNextPage, isFetching, error, fetchNextPage]);

  const rows = (entries ?? [])
    .filter(({ revealed }) => !revealed)
    .flatMap((entry) =>
      (entry.kind === 'request' ? entry.rolls : [entry]).map(({ changes = [], struck }, index) => ({
        key: `${entry.id}/${index}`,
        entry,
        struck: struck ?? entry.struck,
        changes: changes.filter((change) => change.characterId === characterId),
      })),
    )
    .filter(({ changes }) => changes.length > 0);
  return (
    <div className="mt-2 flex flex-col">
      <Failure error={error} />
      {entries?.length === 0 && <p className="text-muted">{t('history.noGauges')}</p>}
      <ul className="divide-y">
        {rows.toReversed().map(({ key, ...row }) => (
          <ChangeRow key={key} {...row} />
        ))}
      </ul>
      {hasPreviousPage && (
        <Button tone="quiet" busy={isFetching} onClick={() => fetchPreviousPage()}>
          {t('history.earlier')}
        </Button>
      )}
    </div>
  );
}
