import type { EntryOf, LogEntry } from '@volya/protocol';
import { namesIn, wordEntry, wordFlags } from '@volya/text';
import { asTerm } from '@volya/text/words';
import clsx from 'clsx';
import { Eye, EyeOff, Paperclip, Undo2 } from 'lucide-react';
import { memo, useState } from 'react';
import { useCommand, useRoom, useView } from '@/live/room';
import { useRead } from '@/model/layout';
import { isRoll } from '@/model/rolls';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';
import { Button } from '@/ui/button';
import { Die } from '@/ui/die';
import { Name } from '@/ui/name';
import { Changes, Time } from './card-parts';
import { ChatEntry, ChatHelp } from './chat-entry';
import { DiceCard } from './dice-card';
import { useGameUi } from './game-ui';
import { PageCard } from './page-view';
import { RequestCard } from './request-card';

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
            {sides > 0 ? (
              <Die sides={sides} face={die} className="size-6" />
            ) : (
              <span className="w-6 shrink-0 text-center">{die}</span>
            )}
            <span className="text-xs whitespace-nowrap text-muted">
              {trait === null ? '+ ?' : `${asTerm(trait)} =`}
            </span>
            <b className="w-5 shrink-0">{trait !== null && die + trait}</b>
            <Name>{nameOf(characterId)}</Name>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Says that an entry is undone or not for everyone, and lets the GM show a secret roll to the table. */
function Flags({ entry }: { entry: LogEntry }) {
  const words = useWords();
  const { t } = words;
  const { isGm } = useRoom();

  const { send, busy } = useCommand();
  const { id, struck, secrecy, revealed, copy } = entry;

  const Icon = struck ? Undo2 : revealed || copy ? Eye : secrecy ? EyeOff : Paperclip;
  return (
    <div className="flex items-center gap-1.5 px-1 pb-0.5 text-xs text-muted">
      <Icon aria-hidden className="size-3.5" />
      <span className="grow">
        {wordFlags(
          words,
          entry.kind === 'chat' ? { ...entry, ooc: undefined, corrected: undefined } : entry,
        ).join(' · ')}
      </span>
      {isGm && secrecy && isRoll(entry) && !revealed && !struck && (
        <Button
          tone="quiet"
          icon={Eye}
          className="px-2"
          busy={busy}
          onClick={() => send({ type: 'log.reveal', entryId: id })}
        >
          {t('log.reveal')}
        </Button>
      )}
    </div>
  );
}

/** It opens the page as it now is, for a reader who still has it. */
function GivenPage({ entry }: { entry: EntryOf<'handout'> }) {
  const { t, list } = useWords();
  const { viewer } = useRoom();
  const read = useRead();
  const isKept = useView(({ handouts }) => viewer.memberId !== null && entry.handoutId in handouts);
  return (
    <PageCard
      page={entry}
      compact
      caption={entry.to && t('pages.givenTo', { names: list(entry.to) })}
      onOpen={isKept ? () => read(entry.handoutId) : undefined}
    />
  );
}

function Body({ entry }: { entry: LogEntry }) {
  const words = useWords();
  const { wording } = useRoom();
  const ui = useGameUi();
  const title = () => wordEntry(words, wording, entry).title;
  switch (entry.kind) {
    case 'card':
      return (
        <div className={CARD}>
          <ui.Card card={entry.card} entry={entry} />
          <Changes entry={entry} />
        </div>
      );
    case 'chat':
      return <ChatEntry entry={entry} />;
    case 'help':
      return <ChatHelp />;
    case 'dice':
      return (
        <div className={CARD}>
          <DiceCard entry={entry} />
        </div>
      );
    case 'request':
      return (
        <div className={CARD}>
          <RequestCard entry={entry} />
        </div>
      );
    case 'scene':
      return <PageCard page={entry} />;
    case 'handout':
      return <GivenPage entry={entry} />;
    case 'initiative':
      return <Initiative entry={entry} />;
    case 'round':
    case 'rest':
    case 'fightStarted':
    case 'fightEnded':
    case 'sessionStarted':
    case 'sessionEnded':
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
          {entry.kind === 'fightEnded' &&
            wordEntry(words, wording, entry).lines.map((line) => (
              <p key={line} className="text-center text-[0.8125rem] text-muted">
                {line}
              </p>
            ))}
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
      {entry.kind !== 'withdrawn' && (entry.struck || entry.secrecy || entry.copy || 'attached' in entry) && (
        <Flags entry={entry} />
      )}
      <div className={clsx(entry.kind === 'withdrawn' ? 'italic' : entry.struck && 'struck')}>
        <Boundary resetOn={entry}>
          <Body entry={entry} />
        </Boundary>
      </div>
    </article>
  );
});
