import clsx from 'clsx';
import { Lock, Play, ScrollText, Swords } from 'lucide-react';
import { Avatar } from '@/features/characters/avatar';
import { Gauges } from '@/features/characters/gauges';
import { HealthFlash } from '@/features/characters/health-flash';
import type { Character } from '@/features/characters/use-characters';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

interface CombatantCardProps {
  character: Character;
  current: boolean;
  /** A fight is running without them. */
  aside: boolean;
  /** Undefined when they cannot be a target. */
  targeted: boolean | undefined;
  onTarget(): void;
  onSheet(): void;
}

export function CombatantCard({
  character,
  current,
  aside,
  targeted,
  onTarget,
  onSheet,
}: CombatantCardProps) {
  const { t, label } = useWords();
  const name = label(character.name);
  const out = character.condition === 'out';
  const Badge = targeted ? Swords : current ? Play : null;

  return (
    <li aria-label={name} className="relative lg:w-52">
      <button
        type="button"
        aria-pressed={targeted}
        onClick={targeted === undefined ? onSheet : onTarget}
        className={clsx(
          'flex size-full items-center gap-2 rounded-xl border p-2 text-left transition lg:gap-3 lg:rounded-2xl lg:p-3',
          out || aside ? 'bg-panel' : 'bg-card shadow-md',
          targeted
            ? 'border-heart ring-1 ring-heart'
            : current
              ? 'border-accent ring-1 ring-accent'
              : 'hover:border-edge',
        )}
      >
        <span className="relative">
          <Avatar
            who={character}
            className={clsx('size-10 text-base lg:size-13 lg:text-xl', out && 'opacity-50 grayscale')}
          />
          {Badge && (
            <span
              className={clsx(
                'absolute -right-1.5 -bottom-1 grid size-5 place-items-center rounded-full text-table',
                targeted ? 'bg-heart' : 'bg-accent',
              )}
            >
              <Badge aria-hidden className="size-3 fill-current" />
            </span>
          )}
        </span>
        <span className="flex min-w-0 grow flex-col gap-0.5">
          <span
            className={clsx(
              'font-display text-base leading-tight font-semibold lg:pr-3 lg:text-[1.0625rem]',
              out && 'text-muted line-through',
            )}
          >
            {name}
            {character.gauges && !character.open && (
              <Lock aria-hidden className="ml-1 inline size-3 text-muted" />
            )}
          </span>
          <Gauges character={character} size="size-3.5 lg:size-4" />
          {aside && <span className="text-xs text-muted">{t('stage.aside')}</span>}
        </span>
      </button>
      <IconButton
        icon={ScrollText}
        label={t('characters.openSheet', { name })}
        className="absolute -top-0.5 -right-0.5 hover:bg-transparent max-lg:hidden"
        onClick={onSheet}
      />
      <HealthFlash character={character} />
    </li>
  );
}
