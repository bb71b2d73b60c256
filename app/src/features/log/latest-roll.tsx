import type { LogEntry } from '@volya/protocol';
import { useLayoutEffect, useRef, useState } from 'react';
import { useLivePart } from '@/features/live/cache';
import { useArrivals, useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { Entry } from './entry';
import { gistOf } from './gist';
import { isStandingRoll } from './rolls';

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

/** The roll that last changed, since an answer lands on its request's old card; and all of a group's attacks. */
function useLatestRolls(): LogEntry[] {
  const { source } = useRoom();
  const [changedId, setChangedId] = useState<string>();
  useArrivals((entries) => {
    const changed = entries.findLast(isStandingRoll);
    if (changed) setChangedId(changed.id);
  });
  const rolls = useLivePart(source, 'log', ({ entries }) => {
    const all = entries.filter(isStandingRoll);
    const latest = all.find(({ id }) => id === changedId) ?? all.at(-1);
    return all.filter(
      (each) => each === latest || (each.kind === 'card' && latest?.kind === 'card' && each.at === latest.at),
    );
  });
  return rolls ?? [];
}

function Outcome({ entry }: { entry: LogEntry }) {
  const { title, detail } = gistOf(useWords(), useRoom().ui.wording, entry);
  return (
    <p className="px-3 py-1 text-center *:block *:truncate">
      <b className="font-display text-base leading-tight">{title}</b>
      <span className="text-xs text-accent">{detail}</span>
    </p>
  );
}

/** On a desktop the combatants come first: with no room for the card, it shrinks to its outcome, and the log has the rest. */
export function LatestRoll() {
  const words = useWords();
  const rolls = useLatestRolls();
  const entry = rolls.at(-1);
  const { ref, cramped } = useCramped();
  return (
    <section
      ref={ref}
      aria-label={words.t('log.latest')}
      className="relative flex w-full items-center self-center lg:min-h-12 lg:max-w-md lg:grow lg:basis-0 lg:overflow-clip"
    >
      <div className={cramped ? 'invisible w-full' : 'w-full'}>
        {rolls.length > 1 ? (
          <div className="divide-y rounded-xl border bg-card">
            {rolls.map((each) => (
              <Outcome key={each.id} entry={each} />
            ))}
          </div>
        ) : entry ? (
          <Entry key={entry.id} entry={entry} />
        ) : (
          <p className="py-2 text-center font-display text-lg text-muted">{words.t('stage.noRolls')}</p>
        )}
      </div>
      {cramped && entry && (
        <div className="absolute inset-x-0 rounded-xl border bg-card">
          <Outcome entry={rolls.findLast(({ changes }) => changes) ?? entry} />
        </div>
      )}
    </section>
  );
}

/** Under a map: how the latest roll came out. On a phone it leads to its card. */
export function RollStrip() {
  const { t } = useWords();
  const { setTab } = useFocus();
  const rolls = useLatestRolls();
  const entry = rolls.findLast(({ changes }) => changes) ?? rolls.at(-1);
  return (
    entry && (
      <section
        aria-label={t('log.latest')}
        className="border-t bg-card group-has-data-tooling:hidden lg:hidden"
      >
        <button
          key={entry.id}
          type="button"
          className="block min-h-tap w-full animate-appear"
          onClick={() => setTab('log')}
        >
          <Outcome entry={entry} />
        </button>
      </section>
    )
  );
}
