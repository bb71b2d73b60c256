import { useQuery } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import type { LogPage } from '@volya/protocol';
import { ArrowDown } from 'lucide-react';
import { useCallback, useRef } from 'react';
import { useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Entry } from './entry';
import { useFollowing } from './use-following';

const NEAR_THE_START = 8;

/** Draws only the entries in view. It follows new ones from the bottom, and otherwise holds the reader's place. */
export function LogList({ log: { entries, before } }: { log: LogPage }) {
  const { t } = useWords();
  const { connection, source } = useRoom();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => entries[index]?.id ?? index, [entries]),
    estimateSize: (index) => (entries[index]?.kind === 'card' ? 190 : 40),
    anchorTo: 'end',
    initialOffset: 1e9,
    overscan: 4,
    gap: 8,
    paddingStart: 12,
    paddingEnd: 12,
  });
  const { following, follow } = useFollowing(scroller, list.getTotalSize());

  const items = list.getVirtualItems();
  const atStart = (items[0]?.index ?? Number.POSITIVE_INFINITY) < NEAR_THE_START;
  const older = useQuery({
    queryKey: ['older', source, before],
    queryFn: () => connection.loadBefore(before ?? ''),
    enabled: before !== null && atStart,
    gcTime: 0,
    retry: true,
  });

  return (
    <div className="relative min-h-0 grow">
      <div
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
        tabIndex={0}
        role="log"
        aria-live="off"
        aria-label={t('log.title')}
        className="absolute inset-0 overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
      >
        <div className="relative mx-auto max-w-2xl" style={{ height: list.getTotalSize() }}>
          {items.map(({ key, index, start }) => {
            const entry = entries[index];
            return (
              <div
                key={key}
                ref={list.measureElement}
                data-index={index}
                className="absolute inset-x-3"
                style={{ top: start }}
              >
                {entry && <Entry entry={entry} />}
              </div>
            );
          })}
        </div>
      </div>
      {older.isFetching && (
        <p className="absolute inset-x-0 top-0 bg-panel py-1 text-center text-xs text-muted">
          {t('log.loadingOlder')}
        </p>
      )}
      {!following && (
        <Button icon={ArrowDown} className="absolute right-4 bottom-3 shadow-xl" onClick={() => follow(true)}>
          {t('log.toNewest')}
        </Button>
      )}
    </div>
  );
}
