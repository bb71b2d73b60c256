import type { LogEntry } from '@volya/protocol';
import { EyeOff, Image, X } from 'lucide-react';
import { useState } from 'react';
import { useArrivals, useRoom } from '@/features/live/room';
import { gistOf } from '@/features/log/gist';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { useFocus } from './focus';

/** On a phone: a whisper or a new scene that has landed on another tab, until it is looked at. */
export function Peek() {
  const words = useWords();
  const { viewer, ui } = useRoom();
  const { tab, setTab } = useFocus();
  const [entry, setEntry] = useState<LogEntry | null>(null);
  useArrivals((entries) => {
    const news = entries.findLast((each) => each.kind === 'scene' || (each.kind === 'chat' && each.to));
    if (news && news.by.id !== viewer.memberId) setEntry(news.struck ? null : news);
  });
  const isScene = entry?.kind === 'scene';
  const isInView = tab === 'log' || (isScene && tab === 'table');
  if (entry && isInView) setEntry(null);
  if (!entry || isInView) return null;

  const { title, detail } = gistOf(words, ui.wording, entry);
  const Icon = isScene ? Image : EyeOff;
  return (
    <div className="flex animate-appear items-center border-t border-accent bg-accent/15 lg:hidden">
      <button
        type="button"
        className="flex min-h-tap min-w-0 grow items-center gap-2 px-3 text-left"
        onClick={() => setTab(isScene ? 'table' : 'log')}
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
