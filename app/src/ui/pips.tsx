import clsx from 'clsx';

const SHAPES = {
  heart: 'M10 17.3 3.2 10.6a4.3 4.3 0 0 1 6.1-6.1l.7.7.7-.7a4.3 4.3 0 0 1 6.1 6.1z',
  diamond: 'M10 2l6.3 8-6.3 8-6.3-8z',
  dot: 'M10 4.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
};
export type PipShape = keyof typeof SHAPES;

export const PIP_COLOURS: Record<PipShape, string> = {
  heart: 'text-heart',
  diamond: 'text-will',
  dot: 'text-accent',
};

/** A heart, a diamond or a dot. An empty one is an outline, so colour is not all that tells them apart. */
export function Pip({
  shape,
  empty,
  className = 'size-4',
}: {
  shape: PipShape;
  empty?: boolean;
  className?: string;
}) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 20 20"
      className={clsx('inline-block shrink-0', empty ? 'text-edge' : PIP_COLOURS[shape], className)}
    >
      <path
        d={SHAPES[shape]}
        fill={empty ? 'none' : 'currentColor'}
        stroke="currentColor"
        strokeWidth={1.4}
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** 1 to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

interface PipsProps {
  shape: PipShape;
  value: number;
  max: number;
  label: string;
  size?: string;
}

export function Pips({ shape, value, max, label, size }: PipsProps) {
  return (
    <span role="img" aria-label={label} className="inline-flex flex-wrap items-center">
      {upTo(max).map((place) => (
        <Pip key={place} shape={shape} empty={place > value} className={size} />
      ))}
    </span>
  );
}
