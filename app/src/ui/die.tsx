import clsx from 'clsx';

const OUTLINES: Partial<Record<number, string>> = {
  4: 'M20 2.5 38.5 35.5h-37z',
  6: 'M10 3.5h20a6.5 6.5 0 0 1 6.5 6.5v20a6.5 6.5 0 0 1-6.5 6.5H10A6.5 6.5 0 0 1 3.5 30V10A6.5 6.5 0 0 1 10 3.5z',
  8: 'M20 1.5 38 20 20 38.5 2 20z',
  10: 'M20 1.5 38 18.5l-2 8.5-16 11.5L4 27l-2-8.5z',
  12: 'M20 2 38.5 15.5 31.5 37h-23l-7-21.5z',
};
const HEXAGON = 'M20 1.5 36.5 11v18L20 38.5 3.5 29V11z';
const D10_FACETS = 'M20 1.5 30.5 25.5 20 32.5 9.5 25.5zM30.5 25.5 36 27M9.5 25.5 4 27M20 32.5v6';

const LOOKS = {
  plain: { body: 'fill-raised stroke-edge', face: 'fill-ink' },
  dim: { body: 'fill-panel stroke-edge/70', face: 'fill-muted' },
  lit: { body: 'fill-accent stroke-accent', face: 'fill-on-accent' },
  bad: { body: 'fill-panel stroke-heart', face: 'fill-heart' },
};

interface DieProps {
  sides: number;
  face: number | string;
  look?: keyof typeof LOOKS;
  label?: string;
  className?: string;
}

/** It tumbles when an ancestor is marked `data-fresh`. */
export function Die({ sides, face, look = 'plain', label, className = 'size-9' }: DieProps) {
  const { body, face: ink } = LOOKS[look];
  const text = String(face);
  return (
    <svg
      role="img"
      aria-label={label ?? `d${sides}: ${text}`}
      viewBox="0 0 40 40"
      className={clsx('shrink-0 in-data-fresh:animate-tumble', className)}
    >
      <path d={OUTLINES[sides] ?? HEXAGON} strokeWidth={1.5} strokeLinejoin="round" className={body} />
      {sides === 10 && (
        <path
          d={D10_FACETS}
          fill="none"
          className={look === 'lit' ? 'stroke-on-accent/20' : 'stroke-edge/30'}
        />
      )}
      <text
        x={20}
        y={sides === 4 ? 25 : 21}
        textAnchor="middle"
        dominantBaseline="central"
        fontSize={text.length > 2 ? 38 / text.length : 16}
        fontWeight={700}
        className={ink}
      >
        {text}
      </text>
    </svg>
  );
}
