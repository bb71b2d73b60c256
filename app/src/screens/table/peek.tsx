import type { LogEntry } from '@volya/protocol';
import clsx from 'clsx';
import { EyeOff, Image, ScrollText, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useArrivals, useRoom } from '@/live/room';
import { gistOf } from '@/model/gist';
import { useLayout, useSetLayout } from '@/model/layout';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

/** These show nowhere but in the log, and are worth a moment's notice. */
const PASSING: LogEntry['kind'][] = ['undone', 'redone', 'xp', 'surprised', 'rest'];
const PASSING_MS = 6000;

/** On a phone: news that has landed on another tab. A whisper or a new scene stays until it is looked at. */
export function Peek() {
  const words = useWords();
  const { viewer, wording } = useRoom();

  const tab = useLayout(({ tab }) => tab);
  const setLayout = useSetLayout();
  const [entry, setEntry] = useState<LogEntry | null>(null);
  useArrivals((entries) => {
    const whisper = entries.findLast((each) => each.kind === 'chat' && each.to);
    const news = whisper ?? (entry?.kind !== 'chat' && entries.findLast(({ kind }) => kind === 'scene'));
    const notice = entries.findLast(({ kind, struck }) => PASSING.includes(kind) && !struck);
    if (entries.some(({ id, kind }) => id === entry?.id && kind === 'withdrawn')) setEntry(null);
    if (news && news.by.id !== viewer.memberId) setEntry(news.struck ? null : news);
    else if (notice && notice.by.id !== viewer.memberId && entry?.kind !== 'chat') setEntry(notice);
  });
  const isPassing = entry !== null && PASSING.includes(entry.kind);
  useEffect(() => {
    const timer = entry && isPassing ? setTimeout(() => setEntry(null), PASSING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [entry, isPassing]);
  const isScene = entry?.kind === 'scene';
  const isInView = tab === 'log' || (isScene && tab === 'table');
  if (entry && isInView) setEntry(null);
  if (!entry || isInView) return null;

  const { title, detail } = gistOf(words, wording, entry);
  const Icon = isScene ? Image : isPassing ? ScrollText : EyeOff;
  return (
    // It lies over the header, or its going would move the buttons under a finger.
    <div
      className={clsx(
        'flex animate-appear items-center border-accent lg:hidden',
        'fixed inset-x-0 top-0 z-40 border-b bg-raised py-0.5 low:right-(--corner)',
      )}
    >
      <button
        type="button"
        className="flex min-h-tap min-w-0 grow items-center gap-2 px-3 text-left"
        onClick={() => setLayout({ tab: isScene ? 'table' : 'log' })}
      >
        <Icon aria-hidden className="size-4 shrink-0 text-accent" />
        <span className="truncate">
          <b className="font-semibold normal-nums">{title}</b> {detail}
        </span>
      </button>
      <IconButton icon={X} label={words.t('common.dismiss')} onClick={() => setEntry(null)} />
    </div>
  );
}
