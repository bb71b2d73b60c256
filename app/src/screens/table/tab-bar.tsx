import clsx from 'clsx';
import { BookOpen, MessagesSquare, ScrollText, Swords } from 'lucide-react';
import { useState } from 'react';
import { useArrivals, useRoom } from '@/live/room';
import { useLayout, useSetLayout } from '@/model/layout';
import { useCallToAct } from '@/model/use-turn';
import { useWords } from '@/shell/words';

const ICONS = { table: Swords, sheet: ScrollText, journal: BookOpen, log: MessagesSquare };
const TABS = ['table', 'sheet', 'journal', 'log'] as const;

/** Whether someone has spoken since the log was last on show. */
function useUnreadChat(reading: boolean): boolean {
  const [unread, setUnread] = useState(false);
  const { memberId } = useRoom().viewer;
  useArrivals(
    (entries) =>
      entries.some(({ kind, revised, by }) => kind === 'chat' && !revised && by.id !== memberId) &&
      setUnread(true),
  );
  if (unread && reading) setUnread(false);
  return unread;
}

export function TabBar() {
  const { t } = useWords();
  const tab = useLayout(({ tab, shelf }) => (tab !== 'side' ? tab : shelf === 'sheet' ? shelf : 'journal'));
  const setLayout = useSetLayout();
  const wanted = {
    table: useCallToAct() !== null,
    sheet: false,
    journal: false,
    log: [useUnreadChat(tab === 'log'), useLayout(({ isBehind }) => isBehind)].includes(true),
  };
  return (
    <nav
      aria-label={t('tabs.label')}
      className="grid grid-cols-4 border-t bg-panel pb-[env(safe-area-inset-bottom)] lg:hidden low:w-16 low:shrink-0 low:grid-cols-1 low:border-t-0 low:border-r"
    >
      {TABS.map((each) => {
        const Icon = ICONS[each];
        return (
          <button
            key={each}
            type="button"
            aria-current={each === tab || undefined}
            onClick={() =>
              setLayout(
                each === 'table' || each === 'log'
                  ? { tab: each }
                  : { tab: 'side', shelf: each === 'sheet' ? each : 'pages' },
              )
            }
            className={clsx(
              'relative flex min-h-12 items-center justify-center gap-x-2 font-medium max-sm:flex-col max-sm:text-xs low:flex-col low:text-xs',
              each === tab
                ? 'text-accent shadow-[inset_0_2px_0_currentColor] low:shadow-[inset_2px_0_0_currentColor]'
                : 'text-muted',
            )}
          >
            <Icon aria-hidden className="size-5" />
            {t(`tabs.${each}`)}
            {wanted[each] && each !== tab && (
              <span
                aria-hidden
                className="size-2 rounded-full bg-accent max-sm:absolute max-sm:top-1.5 max-sm:right-[28%] low:absolute low:top-1/4 low:right-2"
              />
            )}
          </button>
        );
      })}
    </nav>
  );
}
