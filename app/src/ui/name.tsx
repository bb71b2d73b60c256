import { splitName } from '@volya/rules/core';
import clsx from 'clsx';

/** A name on one line. If it must be cut, its number stays: that is all that tells three archers apart. */
export function Name({ children, className }: { children: string; className?: string }) {
  const [stem, number] = splitName(children);
  return (
    <span data-name title={children} className={clsx('inline-flex max-w-full min-w-0', className)}>
      <span className="truncate">{stem}</span>
      {number && <span className="whitespace-pre">{` ${number}`}</span>}
    </span>
  );
}
