import type { GameTypes } from '@volya/rules/core';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Select } from '@/ui/choice';
import type { Rolling } from './game-ui';

interface RollRowProps {
  name: ReactNode;
  value: ReactNode;
  /** A second line, under the name. */
  note?: ReactNode;
  open: boolean;
  onToggle(): void;
  children: ReactNode;
}

function revealOnce(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A line of a sheet, which opens into what can be done with it. */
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

/** Keeps one row of a list open at a time. */
export function useOpenRow() {
  const [open, setOpen] = useState<string | null>(null);
  return (key: string) => ({ open: open === key, onToggle: () => setOpen(open === key ? null : key) });
}

interface GoButtonProps {
  label: string;
  /** How many characters do it at once. */
  times?: number | undefined;
  /** The dice and the odds. */
  detail?: string;
  /** Why not now. It takes the label's place. */
  blocked?: string | null;
  busy: boolean;
  onClick(): void;
}

/** The one big button that makes the dice fall. */
export function GoButton({ label, times = 1, detail, blocked = null, busy, onClick }: GoButtonProps) {
  return (
    <Button
      tone={blocked ? 'plain' : 'primary'}
      className="min-h-11 w-full flex-wrap gap-x-2.5 gap-y-0 py-1 text-base disabled:text-muted disabled:opacity-100"
      disabled={blocked !== null}
      data-shortcut="go"
      busy={busy}
      onClick={onClick}
    >
      <span className="first-letter:uppercase">{blocked ?? (times > 1 ? `${label} × ${times}` : label)}</span>
      {detail && <span className="text-sm font-normal">{detail}</span>}
    </Button>
  );
}

interface RollFooterProps<T extends GameTypes> {
  rolling: Rolling<T>;
  check: T['check'];
  detail: string;
  onDone(): void;
}

/** Ends any game's roller: alone, or in contest with someone. */
export function RollFooter<T extends GameTypes>({ rolling, check, detail, onDone }: RollFooterProps<T>) {
  const { t, label } = useWords();
  const { opponents, blocked, busy, spendsTurn } = rolling;
  const [chosen, choose] = useState('');
  const opponent = opponents.find(({ id }) => id === chosen);
  const options = [
    { value: '', label: t('rolls.nobody') },
    ...opponents.map(({ id, name }) => ({ value: id, label: `${t('rolls.opponent')}: ${label(name)}` })),
  ];

  function done() {
    choose('');
    onDone();
  }

  return (
    <>
      {opponents.length > 0 && (
        <Select
          label={t('rolls.opponent')}
          hideLabel
          options={options}
          value={opponent?.id ?? ''}
          onChange={choose}
        />
      )}
      <GoButton
        label={t(opponent ? 'rolls.challenge' : 'common.roll')}
        detail={detail}
        blocked={blocked}
        busy={busy}
        onClick={() => rolling.roll(check, opponent?.id, done)}
      />
      {spendsTurn && <p className="-mt-1 text-center text-xs text-muted">{t('turn.spendsTurn')}</p>}
    </>
  );
}
