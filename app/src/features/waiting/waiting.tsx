import { isOn, type Wait } from '@volya/protocol';
import { wordRoughly } from '@volya/text';
import clsx from 'clsx';
import { Hourglass } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useRoom, useView } from '@/live/room';
import { useUnread } from '@/live/use-unread';
import { useWaits } from '@/model/use-turn';
import { useWords } from '@/shell/words';

/** In brisk play there is no need to say how long a wait has been. */
const LONG_MS = 60_000;
const MOST_NAMES = 4;

const earliest = (times: (number | undefined)[]) =>
  Math.min(...times.map((time) => time ?? Number.POSITIVE_INFINITY));

/** By the server's clock. */
function useNow(everyMs: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now() + (useUnread()?.skewMs ?? 0);
}

function Row({ kind, waits, floats }: { kind: Wait['kind']; waits: Wait[]; floats: boolean }) {
  const words = useWords();
  const { t } = words;
  const { viewer } = useRoom();
  const members = useView((view) => view.members);
  const [since, until] = [
    earliest(waits.map((wait) => wait.since)),
    earliest(waits.map((wait) => wait.until)),
  ];
  const now = useNow(Number.isFinite(until) ? 1000 : 10_000);
  const isLong = now - since >= LONG_MS;
  if (floats && !isLong && !Number.isFinite(until)) return null;

  const nameOf = (id: string | null) =>
    isOn(viewer, { playerIds: [id] }) ? t('waiting.you') : (members[id ?? '']?.name ?? t('waiting.gm'));
  const named = waits.flatMap(({ playerIds }) => playerIds.map(nameOf));
  const names = [...new Set([...named.filter((name) => name === t('waiting.you')), ...named])];
  const others = names.length > MOST_NAMES ? [`+${names.splice(MOST_NAMES - 1).length}`] : [];
  return (
    <p
      className={clsx(
        'flex max-w-full items-center gap-1.5 text-xs',
        floats ? 'floating pointer-events-none! px-2 py-0.5' : 'border-b px-3 py-1',
        waits.some((wait) => isOn(viewer, wait)) ? 'font-medium text-accent' : 'text-muted',
      )}
    >
      <Hourglass aria-hidden className="size-3.5 shrink-0" />
      <span className="min-w-0">
        {t('waiting.for', { names: words.list([...names, ...others]) })} ({t(`waiting.kinds.${kind}`)})
        {isLong && <span title={words.dateTime(since)}> · {wordRoughly(words, now - since)}</span>}
        {Number.isFinite(until) && (
          <span title={words.dateTime(until)} className="whitespace-nowrap">
            {' · '}
            {until > now
              ? t('waiting.left', { time: wordRoughly(words, until - now) })
              : t('waiting.overdue')}
          </span>
        )}
      </span>
    </p>
  );
}

/** Whom the table waits for, and since when. One that `floats` over the scene shows only what is long or timed. */
export function Waiting({ floats = false }: { floats?: boolean }) {
  const waits = useWaits();
  return (
    <div data-waiting={floats ? 'scene' : 'log'} className="contents">
      {[...new Set(waits.map(({ kind }) => kind))].map((kind) => (
        <Row key={kind} kind={kind} waits={waits.filter((wait) => wait.kind === kind)} floats={floats} />
      ))}
    </div>
  );
}
