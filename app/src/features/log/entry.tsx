import type { EntryOf, LogEntry } from '@volya/protocol';
import { namesIn, wordEntry } from '@volya/text';
import clsx from 'clsx';
import { memo, useState } from 'react';
import { useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Die } from '@/ui/die';
import { Name } from '@/ui/name';
import { Changes, Time } from './card-parts';

const CARD = 'flex flex-col gap-2 rounded-xl border bg-card p-3';

function Initiative({ entry }: { entry: EntryOf<'initiative'> }) {
  const words = useWords();
  const nameOf = namesIn(words, entry);
  return (
    <div className={CARD}>
      <p className="flex items-center justify-between font-display text-base font-semibold">
        {words.t('log.initiative')}
        <Time at={entry.at} />
      </p>
      <ol className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-x-4 gap-y-1">
        {entry.rolls.map(({ characterId, die, sides, trait }) => (
          <li key={characterId} className="flex items-center gap-1">
            <Die sides={sides} face={die} className="size-6" />
            <span className="text-xs whitespace-nowrap text-muted">
              + {trait === null ? '?' : `${trait} =`}
            </span>
            <b className="w-5 shrink-0">{trait !== null && die + trait}</b>
            <Name>{nameOf(characterId)}</Name>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Chat({ entry }: { entry: EntryOf<'chat'> }) {
  return (
    <div className="px-1">
      <p className="flex items-baseline gap-2">
        <span className="min-w-0 truncate font-display text-base font-semibold text-accent">
          {entry.by.name}
        </span>
        <Time at={entry.at} />
      </p>
      <p dir="auto" className="overflow-hidden whitespace-pre-wrap">
        {entry.text}
      </p>
    </div>
  );
}

function Body({ entry }: { entry: LogEntry }) {
  const words = useWords();
  const { ui } = useRoom();
  const title = () => wordEntry(words, ui.wording, entry).title;
  switch (entry.kind) {
    case 'card':
      return (
        <div className={CARD}>
          <ui.Card card={entry.card} entry={entry} />
          <Changes entry={entry} />
        </div>
      );
    case 'chat':
      return <Chat entry={entry} />;
    case 'initiative':
      return <Initiative entry={entry} />;
    case 'round':
    case 'rest':
    case 'fightStarted':
    case 'fightEnded':
      return (
        <>
          <p
            className={clsx(
              'flex items-center gap-3 py-1 text-center before:h-px before:min-w-4 before:grow before:bg-line after:h-px after:min-w-4 after:grow after:bg-line',
              entry.kind === 'round' ? 'caption' : 'font-display text-base font-semibold text-accent',
            )}
          >
            {title()}
          </p>
          <Changes entry={entry} />
        </>
      );
    default:
      return (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 px-1 text-[0.8125rem] text-muted">
          <p className="min-w-0">{title()}</p>
          <Changes entry={entry} />
        </div>
      );
  }
}

export const Entry = memo(function Entry({ entry }: { entry: LogEntry }) {
  const { connection } = useRoom();
  const [fresh] = useState(() => connection.isFresh(entry));
  return (
    <article data-entry={entry.id} data-kind={entry.kind} data-fresh={fresh || undefined}>
      <Body entry={entry} />
    </article>
  );
});
