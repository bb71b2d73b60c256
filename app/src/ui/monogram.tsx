import clsx from 'clsx';
import type { CSSProperties } from 'react';

/** The first letter, and the number or capital that the name ends in: "M2" for Mook 2. */
export function initialsOf(name: string): [initial: string, number: string] {
  const [first] = new Intl.Segmenter().segment(name.trim());
  return [(first?.segment ?? '').toUpperCase(), /\s(\d{1,2}|\p{Lu})$/u.exec(name)?.[1] ?? ''];
}

/** Warm for enemies and cool for the rest. Numbered namesakes share a colour. */
export function hueOf(seed: string, hostile = false): number {
  let hash = 0;
  for (const letter of seed.replace(/\s\d+$/, '')) hash = (hash * 79 + (letter.codePointAt(0) ?? 0)) % 9973;
  return hostile ? 350 + ((hash * 37) % 70) : 120 + ((hash * 137) % 200);
}

interface MonogramProps {
  name: string;
  /** Picks the colour. The same for every reader, whatever their language. */
  seed?: string;
  /** Square, and in a warm colour. */
  hostile?: boolean;
  /** Drawn in place of the letters. */
  picture?: string | undefined;
  className?: string;
}

export function Monogram({
  name,
  seed = name,
  hostile,
  picture,
  className = 'size-9 text-sm',
}: MonogramProps) {
  const [initial, number] = initialsOf(name);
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
        hostile ? 'rounded-[28%]' : 'rounded-full',
        className,
      )}
    />
  );
}
