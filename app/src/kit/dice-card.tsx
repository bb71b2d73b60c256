import type { EntryOf } from '@volya/protocol';
import { placesPassing } from '@volya/rules/notation/passing-dice';
import type { DiceGroup } from '@volya/rules/notation/throw';
import { speakerOf } from '@volya/text';
import { wordGroup, wordTotal, wordValues } from '@volya/text/dice/wording';
import { useState } from 'react';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Die } from '@/ui/die';
import { Time } from './card-parts';

const Rarity = later(async () => (await import('./rarity')).Rarity);

const MAX_DICE_DRAWN = 60;
const MAX_GROUPS_DRAWN = 12;

/** A roll's only group, if it is plain, needs no heading, since the expression stands under it. */
export function Group({ group, headed }: { group: DiceGroup; headed: boolean }) {
  const words = useWords();
  const { sides, faces, rolled, dropped, count, value } = group;
  const [successes, failures] = [placesPassing(group, count), placesPassing(group, group.fail)];
  return (
    <div className="flex flex-col gap-1">
      {(headed || count || faces.length > rolled || dropped.length > 0) && (
        <p className="text-xs text-muted">
          {wordGroup(words, group)}
          {headed && <b className="text-ink"> → {value}</b>}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-0.5">
        {faces.slice(0, MAX_DICE_DRAWN).map((face, place) => {
          const isDropped = dropped.includes(place);
          const look = isDropped ? 'dim' : count ? (successes.includes(place) ? 'lit' : 'dim') : 'plain';
          return (
            <span key={place} className="relative flex items-center">
              {place === rolled && <span className="px-1 text-muted">+</span>}
              <Die
                sides={sides === 'F' ? 6 : sides}
                face={sides === 'F' ? (['−', '0', '+'][face + 1] ?? '') : face}
                look={look}
                label={isDropped ? words.t('dice.dropped', { face }) : String(face)}
                className="size-8"
              />
              {failures.includes(place) && (
                <span className="absolute inset-x-1.5 -bottom-0.5 h-0.5 rounded bg-heart" />
              )}
              {isDropped && <span className="absolute right-0 h-px w-8 -rotate-45 bg-muted" />}
            </span>
          );
        })}
        {faces.length > MAX_DICE_DRAWN && (
          <span className="px-1 text-muted">
            {words.t('dice.more', { count: faces.length - MAX_DICE_DRAWN })}
          </span>
        )}
      </div>
    </div>
  );
}

/** A free roll: how the text was read, how each die fell, and the total. */
export function DiceCard({ entry }: { entry: EntryOf<'dice'> }) {
  const words = useWords();
  const { read, comment, result } = entry;
  const groups = result?.groups ?? [];
  const [asksRarity, setAsksRarity] = useState(false);
  return (
    <>
      <p className="flex items-baseline justify-between gap-2">
        <span className="min-w-0">
          <span className="font-display text-base font-semibold">{speakerOf(words, entry)}</span>
          {comment && <span className="text-muted"> · {comment}</span>}
        </span>
        <Time at={entry.at} />
      </p>
      {groups.slice(0, MAX_GROUPS_DRAWN).map((group, index) => (
        <Group key={index} group={group} headed={groups.length > 1} />
      ))}
      {groups.length > MAX_GROUPS_DRAWN && (
        <p className="text-muted">{words.t('dice.more', { count: groups.length - MAX_GROUPS_DRAWN })}</p>
      )}
      <p className="flex items-baseline justify-between gap-3">
        <span className="line-clamp-3 min-w-0 text-muted">
          {read}
          {read.includes('÷') && `, ${words.t('dice.roundedDown')}`}
          {result?.values && ` · ${wordValues(result.values)}`}
        </span>
        {result ? (
          <button
            type="button"
            title={words.t('dice.howRare')}
            aria-expanded={asksRarity}
            className="-my-2 min-h-tap max-w-3/5 min-w-tap shrink-0 text-right text-xl font-bold text-accent underline decoration-edge decoration-dotted decoration-1 underline-offset-4"
            onClick={() => setAsksRarity(!asksRarity)}
          >
            {wordTotal(words, result)}
          </button>
        ) : (
          <span className="text-right text-muted">{words.t('log.blindResult')}</span>
        )}
      </p>
      {asksRarity && result && (
        <p role="status" className="text-xs text-muted">
          <Rarity read={read} result={result} />
        </p>
      )}
    </>
  );
}
