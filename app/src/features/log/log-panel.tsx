import clsx from 'clsx';
import { Search, TableOfContents } from 'lucide-react';
import { useLivePart } from '@/features/live/cache';
import { useRoom, useView } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { ChatBox } from './chat-box';
import { LogList } from './log-list';

const HistoryPanel = later(async () => (await import('@/features/history/history-panel')).HistoryPanel);

/** History lies over the live log, which keeps its scroll and its draft. */
export function LogPanel() {
  const { t } = useWords();
  const { source, viewer } = useRoom();
  const { browsing, browse, openDialog } = useFocus();
  const log = useLivePart(source, 'log');
  const session = useView((view) => view.room.main?.session ?? null);
  return (
    <div className="relative flex min-h-0 grow flex-col">
      <div className={clsx('flex min-h-0 grow flex-col', browsing && 'invisible')}>
        <div className="flex items-center border-b pr-1 pl-3">
          <h2 className="caption grow truncate">{session ?? t('log.title')}</h2>
          <Button
            tone="quiet"
            icon={TableOfContents}
            data-shortcut="contents"
            className="shrink-0 px-2"
            onClick={() => openDialog('contents')}
          >
            {t('contents.title')}
          </Button>
          <Button
            tone="quiet"
            icon={Search}
            data-shortcut="history"
            className="shrink-0 px-2"
            onClick={() => browse({})}
          >
            {t('history.title')}
          </Button>
        </div>
        {log && <LogList log={log} />}
        {viewer.role !== 'spectator' && <ChatBox />}
      </div>
      {browsing && <HistoryPanel browsing={browsing} />}
    </div>
  );
}
