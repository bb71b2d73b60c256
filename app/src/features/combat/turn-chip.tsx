import { splitName } from '@volya/rules/core';
import clsx from 'clsx';
import { Check, EyeOff, Hand, HeartCrack } from 'lucide-react';
import { type ComponentProps, useEffect, useRef } from 'react';
import { Avatar } from '@/kit/avatar';
import { Gauges } from '@/kit/gauges';
import { HealthFlash } from '@/kit/health-flash';
import { useWords } from '@/shell/words';
import { Name } from '@/ui/name';
import type { Place } from './use-places';

/** What is left of a chip's words when it shrinks to its portrait. A screen reader still has them all. */
function Glance({ place: { character, shared, standing } }: { place: Place }) {
  const { gauges, condition, hidden } = { ...character, ...shared };
  const health = gauges?.find(({ id }) => id === 'health');
  const badge = 'absolute -top-1 size-4 rounded-full bg-raised';
  return (
    <span aria-hidden className="hidden tight:block">
      {health && (
        <span className="block h-1 overflow-hidden rounded-full bg-line">
          <span
            className="block h-full bg-heart"
            style={{ width: `${(100 * health.value) / Math.max(health.max, 1)}%` }}
          />
        </span>
      )}
      {hidden ? (
        <EyeOff className={clsx(badge, '-left-1 p-0.5')} />
      ) : (
        !health &&
        !['unhurt', 'out'].includes(condition) && (
          <HeartCrack className={clsx(badge, '-left-1 p-0.5 text-heart')} />
        )
      )}
      {standing ? (
        <b className={clsx(badge, '-right-1 w-auto px-0.5 text-[0.625rem] leading-4')}>×{standing}</b>
      ) : null}
    </span>
  );
}

/** One combatant's place in the order. */
export function TurnChip({
  place,
  index,
  flashes,
  targeted,
  opposes,
  onTarget,
  className,
  ...rest
}: ComponentProps<'li'> & {
  place: Place;
  index: number;
  flashes?: boolean;
  targeted: boolean;
  opposes: boolean;
  onTarget: (() => void) | undefined;
}) {
  const { t, label } = useWords();
  const { character, current, done, inHand, unplaced, initiative, standing } = place;
  const name = label(character.name);
  const out = character.condition === 'out';
  const borne = character.marks.flatMap(({ kind, name = '' }) => (kind === 'condition' ? label(name) : []));
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const strip = ref.current?.parentElement;
    // Side by side several may act, and the viewer's own matters most.
    const chip =
      strip?.querySelector<HTMLElement>('[aria-current][data-mine]') ??
      strip?.querySelector<HTMLElement>('[aria-current]');
    if (!strip || !chip || !(current || done)) return;
    const left =
      index === 0 && chip === ref.current ? 0 : chip.offsetLeft - (strip.clientWidth - chip.clientWidth) / 2;
    strip.scrollTo({ left, top: chip.offsetTop - (strip.clientHeight - chip.clientHeight) / 2 });
  }, [current, done, index]);

  return (
    <li
      ref={ref}
      aria-current={current || undefined}
      data-mine={character.mine || undefined}
      title={name}
      className={clsx(
        'relative flex h-12 shrink-0 items-center gap-1.5 rounded-xl border px-1.5',
        current
          ? 'border-accent bg-raised shadow-[inset_0_-3px_0_var(--color-accent)]'
          : unplaced
            ? 'border-dashed border-edge bg-panel'
            : 'bg-card',
        className,
      )}
      {...rest}
    >
      <span className="relative flex flex-col gap-0.5">
        <Avatar
          who={character}
          className={clsx('size-8 text-xs', (out || done) && 'opacity-45', out && 'grayscale')}
        />
        <Glance place={place} />
        {inHand && (
          <Hand
            role="img"
            aria-label={t('turn.inHand')}
            className="absolute -right-1 -bottom-1 size-4 rounded-full bg-accent p-0.5 text-on-accent"
          />
        )}
        {done && !out && (
          <Check
            role="img"
            aria-label={t('fight.acted')}
            strokeWidth={3}
            className="absolute -right-1 -bottom-1 size-4 rounded-full bg-raised p-0.5"
          />
        )}
      </span>
      <span className="flex min-w-16 grow flex-col pr-0.5 tight:sr-only tight:min-w-0">
        <span className="flex items-baseline justify-between gap-2">
          <Name
            className={clsx(
              'max-w-32! font-display text-[0.95rem] leading-tight font-semibold',
              out && 'text-muted line-through',
            )}
          >
            {standing === undefined ? name : `${splitName(name)[0]}${standing > 0 ? ` × ${standing}` : ''}`}
          </Name>
          {character.hidden && (
            <EyeOff
              role="img"
              aria-label={t('characters.hiddenMark')}
              className="size-3.5 self-center text-muted"
            />
          )}
          {initiative !== null && (
            <span title={t('fight.initiative', { value: initiative })} className="text-xs text-muted">
              {initiative}
            </span>
          )}
        </span>
        <Gauges
          character={{ ...character, ...place.shared }}
          healthOnly
          size="size-3"
          className="flex h-4 items-center has-[.grow]:w-24"
        />
      </span>
      {borne.length > 0 && (
        <span
          data-borne
          title={borne.join(', ')}
          className="flex max-w-20 flex-col text-[0.6875rem] leading-4 text-heart *:truncate"
        >
          <span>{borne[0]}</span>
          <span>{borne.length > 2 ? `+${borne.length - 1}` : borne[1]}</span>
        </span>
      )}
      {onTarget && (
        <button
          type="button"
          aria-label={t('map.target', { name })}
          aria-pressed={targeted}
          data-shortcut={opposes ? 'target' : undefined}
          className={clsx(
            'absolute -inset-px cursor-[inherit] rounded-xl -outline-offset-2',
            targeted && 'border-2 border-heart',
          )}
          onClick={onTarget}
        />
      )}
      {unplaced && <span className="sr-only">{t('fight.unplaced')}</span>}
      {flashes && <HealthFlash character={character} className="top-2" />}
    </li>
  );
}
