import { wordEntry } from '@volya/text';
import { useLayoutEffect, useRef, useState } from 'react';
import { useLivePart } from '@/features/live/cache';
import { useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Entry, isRoll } from './entry';

/** Whether an element's first child is taller than the room that the element has been left. */
function useCramped() {
  const ref = useRef<HTMLElement>(null);
  const [cramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    const [box, content] = [ref.current, ref.current?.firstElementChild];
    if (!box || !content) return;
    const observer = new ResizeObserver(() => setCramped(content.clientHeight > box.clientHeight + 1));
    observer.observe(box);
    observer.observe(content);
    return () => observer.disconnect();
  }, []);
  return { ref, cramped };
}

/** On a desktop the combatants come first: with no room for the card, it shrinks to its outcome, and the log has the rest. */
export function LatestRoll() {
  const words = useWords();
  const { source, ui } = useRoom();
  const entry = useLivePart(
    source,
    'log',
    ({ entries }) => entries.findLast((each) => isRoll(each) && !each.struck) ?? null,
  );
  const { ref, cramped } = useCramped();
  const wording = entry && wordEntry(words, ui.wording, entry);
  return (
    <section
      ref={ref}
      aria-label={words.t('log.latest')}
      className="relative flex w-full items-center self-center lg:min-h-12 lg:max-w-md lg:grow lg:basis-0 lg:overflow-clip"
    >
      <div className={cramped ? 'invisible w-full' : 'w-full'}>
        {entry ? (
          <Entry key={entry.id} entry={entry} />
        ) : (
          <p className="py-2 text-center font-display text-lg text-muted">{words.t('stage.noRolls')}</p>
        )}
      </div>
      {cramped && wording && (
        <p className="absolute inset-x-0 rounded-xl border bg-card px-3 py-1 text-center *:block *:truncate">
          <b className="font-display text-base leading-tight">{wording.title}</b>
          <span className="text-xs text-accent">
            {wording.lines.slice(-1 - (entry?.changes?.length ?? 0)).join(' · ')}
          </span>
        </p>
      )}
    </section>
  );
}
