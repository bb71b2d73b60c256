import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';

interface RollRowProps {
  name: string;
  value: ReactNode;
  /** A second line, under the name. */
  note?: ReactNode;
  open: boolean;
  onToggle(): void;
  children: ReactNode;
}

/** A line of a sheet, which opens into the means to roll it. */
export function RollRow({ name, value, note, open, onToggle, children }: RollRowProps) {
  return (
    <li className={clsx('-mx-2 rounded-xl border', open ? 'bg-card' : 'border-transparent')}>
      <button
        type="button"
        aria-expanded={open}
        onClick={onToggle}
        className="flex min-h-tap w-full items-center gap-2 rounded-xl px-2 py-1 text-left hover:bg-card"
      >
        <span className="min-w-0 grow">
          <span className="block font-medium">{name}</span>
          {note && <span className="block text-xs text-muted">{note}</span>}
        </span>
        {value}
      </button>
      {open && (
        <div ref={revealOnce} className="flex flex-col gap-2.5 px-2 pt-1 pb-2.5">
          {children}
        </div>
      )}
    </li>
  );
}

function revealOnce(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface GoButtonProps {
  label: string;
  /** The dice and the odds. */
  detail?: string;
  /** Why not now. It takes the label's place. */
  blocked: string | null;
  busy: boolean;
  onClick(): void;
}

/** The one big button that makes the dice fall. */
export function GoButton({ label, detail, blocked, busy, onClick }: GoButtonProps) {
  return (
    <Button
      tone={blocked ? 'plain' : 'primary'}
      className="min-h-11 w-full flex-wrap gap-y-0 py-1 text-base disabled:text-muted disabled:opacity-100"
      disabled={blocked !== null}
      busy={busy}
      onClick={onClick}
    >
      <span className="first-letter:uppercase">{blocked ?? label}</span>
      {detail && <span className="text-sm font-normal">· {detail}</span>}
    </Button>
  );
}

export function SpendsTurnNote({ spendsTurn }: { spendsTurn: boolean }) {
  const { t } = useWords();
  return spendsTurn && <p className="-mt-1 text-center text-xs text-muted">{t('turn.spendsTurn')}</p>;
}
