import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** A button or a figure, at the heading's far end. */
  aside?: ReactNode;
  hint?: string | false;
  children?: ReactNode;
}

/** A titled part of a sheet or a form. */
export function Section({ title, aside, hint, children }: SectionProps) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <div className="flex items-center justify-between gap-2">
        <h3 className="caption">{title}</h3>
        {aside}
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
      {children}
    </div>
  );
}

/** A caption and its control, on one line. */
export function Line({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div className="flex items-center justify-between gap-2">
      <span className="min-w-0 text-muted">{label}</span>
      {children}
    </div>
  );
}

interface Figure {
  label: string;
  value: ReactNode;
  /** Over its limit. */
  wrong?: boolean;
}

/** A few figures side by side. */
export function Figures({ label, figures }: { label?: string; figures: Figure[] }) {
  return (
    <dl
      aria-label={label}
      className="grid auto-cols-fr grid-flow-col divide-x rounded-lg border bg-table py-1.5 text-center"
    >
      {figures.map(({ label: caption, value, wrong }) => (
        <div key={caption} className="flex flex-col justify-between px-1">
          <dt className="text-xs text-muted">{caption}</dt>
          <dd className={wrong ? 'font-bold text-heart underline decoration-wavy' : 'font-semibold'}>
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
