/** With no `share`, it is not known how far there is to go. */
export function Progress({ label, share }: { label: string; share?: number | undefined }) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={share === undefined ? undefined : Math.round(100 * share)}
      className="flex flex-col gap-1 text-xs text-muted"
    >
      {label}
      <span className="h-1.5 overflow-hidden rounded-full bg-line">
        <span
          className={`block h-full bg-accent ${share === undefined ? 'animate-pulse' : ''}`}
          style={{ width: `${100 * (share ?? 1)}%` }}
        />
      </span>
    </div>
  );
}
