import type { LogEntry } from '@volya/protocol';
import { namesIn, wordChange } from '@volya/text';
import clsx from 'clsx';
import { MoveRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoom } from '@/live/room';
import { useWords } from '@/shell/words';
import { Pip } from '@/ui/pips';
import { Avatar } from './avatar';
import { shapeOf } from './gauges';

export function Time({ at }: { at: number }) {
  const words = useWords();
  return (
    <time
      dateTime={new Date(at).toISOString()}
      title={words.dateTime(at)}
      className="shrink-0 font-sans text-xs font-normal text-muted"
    >
      {words.time(at)}
    </time>
  );
}

interface CardHeadProps {
  entry: LogEntry;
  actorId: string;
  targetIds?: readonly string[];
  /** The skill or the weapon. */
  detail?: string;
}

/** Who acts, on whom, with what. */
export function CardHead({ entry, actorId, targetIds = [], detail }: CardHeadProps) {
  const words = useWords();
  const nameOf = namesIn(words, entry);
  const actor = entry.cast?.find(({ id }) => id === actorId);
  return (
    <div className="flex items-center gap-2">
      {actor && <Avatar who={actor} className="size-7 text-xs" />}
      <p className="min-w-0 grow leading-tight">
        <span className="font-display text-base leading-tight font-semibold">
          {nameOf(actorId)}
          {targetIds.length > 0 && (
            <MoveRight role="img" aria-label="→" className="mx-1.5 inline size-4 text-muted" />
          )}
          {targetIds.map(nameOf).join(', ')}
        </span>
        {detail && <span className="text-muted"> · {detail}</span>}
      </p>
      <Time at={entry.at} />
    </div>
  );
}

const VERDICT_TONES = { good: 'text-accent', bad: 'text-heart', plain: 'text-ink' };

/** The outcome, in words. */
export function Verdict({ tone, children }: { tone: keyof typeof VERDICT_TONES; children: ReactNode }) {
  return (
    <p className={clsx('font-display text-lg leading-tight font-bold', VERDICT_TONES[tone])}>{children}</p>
  );
}

/** Each gauge that an entry moved. */
export function Changes({ entry }: { entry: LogEntry }) {
  const words = useWords();
  const { wording } = useRoom();

  const nameOf = namesIn(words, entry);
  if (!entry.changes?.length) return null;
  return (
    <ul className="flex flex-wrap gap-1">
      {entry.changes.map((change) => (
        <li
          key={`${change.characterId}/${change.gauge}`}
          className="flex items-center gap-1 rounded-md bg-raised px-1.5 py-0.5 text-xs text-ink"
        >
          <Pip shape={shapeOf(change.gauge)} className="size-3.5" />
          <span className="min-w-0">
            <b className="font-semibold">{nameOf(change.characterId)}:</b>{' '}
            {wordChange(words, wording, change)}
          </span>
        </li>
      ))}
    </ul>
  );
}
