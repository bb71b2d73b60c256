import type { LogEntry } from '@volya/protocol';
import { wordChapter } from '@volya/text';
import clsx from 'clsx';
import { CalendarDays, ChartColumn, FileDown, Image, ListOrdered, Play, Swords } from 'lucide-react';
import { useState } from 'react';
import { useRoom } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useWords } from '@/shell/words';
import { Awaited } from '@/ui/awaited';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useBrowse, useSetReplay } from './browsing';
import { type Chapter, chaptersOf } from './chapters';
import { ReportDialog } from './report';
import { SummaryDialog } from './summary';
import { useSpan } from './use-span';

const CHAPTERS_AT_ONCE = 12;

function useGoTo() {
  const browse = useBrowse();
  const openDialog = useOpenDialog();
  const setReplay = useSetReplay();
  return (entryId: string) => {
    openDialog(null);
    setReplay(null);
    browse({ entryId });
  };
}

function Rounds({ fightId }: { fightId: string }) {
  const { t } = useWords();
  const goTo = useGoTo();
  return (
    <div className="flex flex-wrap gap-1 px-2 pb-2">
      <Awaited query={useSpan<{ entries: LogEntry[] }>('contents', fightId)}>
        {({ entries }) =>
          entries.map(
            (entry) =>
              entry.kind === 'round' && (
                <Button key={entry.id} onClick={() => goTo(entry.id)}>
                  {t('fight.round', { round: entry.round })}
                </Button>
              ),
          )
        }
      </Awaited>
    </div>
  );
}

function ChapterRow({ chapter: { opening, closing, parts } }: { chapter: Chapter }) {
  const words = useWords();
  const { t } = words;
  const { wording } = useRoom();

  const openDialog = useOpenDialog();
  const setReplay = useSetReplay();
  const goTo = useGoTo();
  const [open, setOpen] = useState<'rounds' | 'summary' | 'report' | null>(null);
  const { id, kind, at } = opening;
  const title = wordChapter(words, wording, opening);
  const isSession = kind === 'sessionStarted';
  const Icon = isSession ? CalendarDays : kind === 'scene' ? Image : Swords;
  const about = [
    words.dateTime(at),
    closing?.kind === 'fightEnded' && t('contents.rounds', { count: closing.rounds }),
    kind !== 'scene' && !closing && t('contents.running'),
  ];
  const tool = { tone: 'quiet', className: 'px-2' } as const;
  function replay() {
    openDialog(null);
    setReplay({ spanId: id, title });
  }

  return (
    <li aria-label={title} className={clsx('rounded-xl border', isSession ? 'bg-table' : 'bg-card')}>
      <div className="flex flex-wrap items-center p-1">
        <button
          type="button"
          className="flex min-h-11 min-w-0 grow basis-52 items-center gap-2.5 rounded-lg px-2 text-left hover:bg-raised"
          onClick={() => goTo(id)}
        >
          <Icon aria-hidden className="size-5 shrink-0 text-accent" />
          <span className="min-w-0">
            <span
              className={clsx(
                'block font-display leading-tight font-semibold',
                isSession ? 'text-xl' : 'text-base',
              )}
            >
              {title}
            </span>
            <span className="text-xs text-muted">{about.filter(Boolean).join(' · ')}</span>
          </span>
        </button>
        {kind !== 'scene' && (
          <div className="flex flex-wrap max-sm:text-xs max-sm:*:gap-1 max-sm:*:px-1.5">
            {!isSession && (
              <Button
                {...tool}
                icon={ListOrdered}
                aria-expanded={open === 'rounds'}
                onClick={() => setOpen(open === 'rounds' ? null : 'rounds')}
              >
                {t('contents.showRounds')}
              </Button>
            )}
            <Button {...tool} icon={Play} onClick={replay}>
              {t('replay.title')}
            </Button>
            <Button {...tool} icon={ChartColumn} onClick={() => setOpen('summary')}>
              {t('summary.title')}
            </Button>
            <Button {...tool} icon={FileDown} onClick={() => setOpen('report')}>
              {t('report.title')}
            </Button>
          </div>
        )}
      </div>
      {open === 'rounds' && <Rounds fightId={id} />}
      {open === 'summary' && (
        <SummaryDialog spanId={id} title={title} isFight={!isSession} onClose={() => setOpen(null)} />
      )}
      {open === 'report' && <ReportDialog spanId={id} title={title} onClose={() => setOpen(null)} />}
      {parts.length > 0 && (
        <ol className="flex flex-col gap-1 px-1.5 pb-1.5">
          {parts.map((part) => (
            <ChapterRow key={part.opening.id} chapter={part} />
          ))}
        </ol>
      )}
    </li>
  );
}

/** The latest first, since that is what a table looks for. */
export function ContentsDialog({ onClose }: { onClose(): void }) {
  const { t } = useWords();
  const [shown, setShown] = useState(CHAPTERS_AT_ONCE);
  const [reporting, setReporting] = useState(false);
  const footer = (
    <Button icon={FileDown} onClick={() => setReporting(true)}>
      {t('contents.wholeReport')}
    </Button>
  );
  return (
    <Dialog title={t('contents.title')} width="wide" onClose={onClose} footer={footer}>
      <Awaited query={useSpan<{ entries: LogEntry[] }>('contents')}>
        {({ entries }) => {
          const chapters = chaptersOf(entries).reverse();
          if (chapters.length === 0) return <p className="text-muted">{t('contents.empty')}</p>;
          return (
            <>
              <ul className="flex flex-col gap-2">
                {chapters.slice(0, shown).map((chapter) => (
                  <ChapterRow key={chapter.opening.id} chapter={chapter} />
                ))}
              </ul>
              {chapters.length > shown && (
                <Button onClick={() => setShown(shown + CHAPTERS_AT_ONCE)}>{t('history.earlier')}</Button>
              )}
            </>
          );
        }}
      </Awaited>
      {reporting && <ReportDialog title={t('contents.whole')} onClose={() => setReporting(false)} />}
    </Dialog>
  );
}
