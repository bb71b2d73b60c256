import { type Emblem, splitName } from '@volya/rules/core';
import clsx from 'clsx';
import type { CSSProperties } from 'react';

const letters = new Intl.Segmenter();

/** The first letter, and the number or capital that the name ends in: "M2" for Mook 2. */
export function initialsOf(name: string): [initial: string, number: string] {
  const [first] = letters.segment(name.trim());
  const [, suffix] = splitName(name);
  return [(first?.segment ?? '').toUpperCase(), suffix.length <= 2 ? suffix : ''];
}

/** Warm for enemies and cool for the rest. Numbered namesakes share a colour. */
export function hueOf(seed: string, hostile = false): number {
  let hash = 0;
  for (const letter of splitName(seed)[0]) hash = (hash * 79 + (letter.codePointAt(0) ?? 0)) % 9973;
  return hostile ? 350 + ((hash * 37) % 70) : 120 + ((hash * 137) % 200);
}

export const emblemUrl = (icon: string): string => `/emblems/${icon}.svg`;

/** Its lit side and its shaded one. */
export const emblemColours = (hue: number) => [`oklch(56% 0.12 ${hue})`, `oklch(33% 0.08 ${hue})`] as const;

interface MonogramProps {
  name: string;
  /** Picks the colour. The same for every reader, whatever their language. */
  seed?: string;
  /** Square, and in a warm colour. */
  hostile?: boolean;
  /** Drawn in place of the letters. */
  picture?: string | undefined;
  emblem?: Emblem | undefined;
  className?: string;
}

export function Monogram({
  name,
  seed = name,
  hostile,
  picture,
  emblem,
  className = 'size-9 text-sm',
}: MonogramProps) {
  const [initial, number] = initialsOf(name);
  const shape = hostile ? 'rounded-[28%]' : 'rounded-full';
  if (emblem && !picture)
    return (
      <span
        aria-hidden
        data-number={number || undefined}
        style={{
          background: `url(${emblemUrl(emblem.icon)}) center / 72% no-repeat, radial-gradient(at 35% 25%, ${emblemColours(emblem.hue).join()})`,
        }}
        className={clsx(
          'relative block shrink-0 font-sans select-none',
          number &&
            'after:absolute after:-right-0.5 after:-bottom-0.5 after:min-w-[1.3em] after:rounded-full after:bg-table after:text-center after:text-[max(0.625rem,0.7em)] after:leading-[1.3] after:font-bold after:text-ink after:content-[attr(data-number)]',
          shape,
          className,
        )}
      />
    );
  return (
    <span
      aria-hidden
      style={
        { '--hue': hueOf(seed, hostile), backgroundImage: picture && `url(${picture})` } as CSSProperties
      }
      data-initials={picture ? '' : initial}
      data-number={picture ? undefined : number}
      className={clsx(
        'grid shrink-0 place-items-center bg-[oklch(var(--monogram)_var(--hue))] font-sans leading-none font-semibold text-ink select-none before:content-[attr(data-initials)]',
        'grid-flow-col place-content-center bg-cover after:mt-[0.5em] after:text-[0.72em] after:content-[attr(data-number)]',
        shape,
        className,
      )}
    />
  );
}
