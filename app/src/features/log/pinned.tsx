import { ChatEntry } from '@/kit/chat-entry';
import { useEntries } from '@/live/use-entries';
import { useWords } from '@/shell/words';

/** Lines that the GM keeps above the log, however far back they were said. */
export function Pinned({ ids }: { ids: string[] }) {
  const { t } = useWords();
  const entries = useEntries(ids);
  return (
    <section
      tabIndex={0}
      aria-label={t('lines.pinned')}
      className="flex max-h-36 shrink-0 flex-col gap-1.5 overflow-y-auto border-b border-accent/50 bg-accent/5 px-3 py-1.5 -outline-offset-2"
    >
      <h3 className="caption px-1">{t('lines.pinned')}</h3>
      {entries.map(
        (entry) =>
          entry.kind === 'chat' && ids.includes(entry.id) && <ChatEntry key={entry.id} entry={entry} />,
      )}
    </section>
  );
}
