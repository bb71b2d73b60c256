import type { Amount, PsiRoll, Term } from '@volya/rules/psi/cards';
import { DIE_SIDES } from '@volya/rules/psi/range';
import { wordRange } from '@volya/text/psi/gear';
import { termName } from '@volya/text/psi/wording';
import clsx from 'clsx';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '@/shell/words';
import { Die } from '@/ui/die';

/** A number with a word under it that says what it is. */
export function Figure({ caption, children }: { caption?: string; children: ReactNode }) {
  return (
    <span className="inline-flex flex-col items-center leading-none">
      <span className="flex h-6 items-center font-semibold">{children}</span>
      {caption && <span className="max-w-20 truncate text-[0.625rem] leading-3 text-muted">{caption}</span>}
    </span>
  );
}

/** Stands for a closed enemy's figure. */
export function Unknown() {
  const { t } = useWords();
  return (
    <Figure caption={t('psi.card.unknown')}>
      <Lock aria-hidden className="size-3.5 text-muted" />
    </Figure>
  );
}

export const Sign = ({ children }: { children: ReactNode }) => (
  <span className="flex h-6 items-center text-muted">{children}</span>
);

export function Terms({ terms, leading }: { terms: readonly Term[]; leading?: boolean }) {
  const words = useWords();
  return terms.map((term, index) => (
    <span key={index} className="flex items-start gap-1">
      {(index > 0 || !leading || term.value < 0) && <Sign>{term.value < 0 ? '−' : '+'}</Sign>}
      <Figure caption={termName(words, term)}>{Math.abs(term.value)}</Figure>
    </span>
  ));
}

const D6 = ({ face }: { face: number }) => <Die sides={DIE_SIDES} face={face} className="size-7 -my-0.5" />;

interface SumProps {
  label: string;
  total: number | null;
  won?: boolean;
  children: ReactNode;
}

/** One line of arithmetic. Its parent is a grid of three columns. */
export function Sum({ label, total, won, children }: SumProps) {
  return (
    <>
      <span className="max-w-20 truncate text-xs leading-6 text-muted">{label}</span>
      <span className="flex min-w-0 flex-wrap items-start gap-1">{children}</span>
      <span
        className={clsx('text-right text-base leading-6 font-bold whitespace-nowrap', won && 'text-accent')}
      >
        {total !== null && <span className="font-normal text-muted">= </span>}
        {total}
      </span>
    </>
  );
}

export const Sums = ({ children }: { children: ReactNode }) => (
  <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-2 gap-y-1">{children}</div>
);

export function RollSum({ label, roll, won }: { label: string; roll: PsiRoll; won?: boolean }) {
  const { t } = useWords();
  return (
    <Sum label={label} total={roll.total} won={won}>
      {roll.terms ? <Terms terms={roll.terms} leading /> : <Unknown />}
      <span className="flex items-start gap-1">
        <Sign>+</Sign>
        {roll.die === undefined ? <Figure caption={t('psi.card.noDie')}>0</Figure> : <D6 face={roll.die} />}
      </span>
    </Sum>
  );
}

export function AmountSum({ label, amount: { die, working } }: { label: string; amount: Amount }) {
  return (
    <Sum label={label} total={working?.total ?? null}>
      <D6 face={die} />
      {working && (
        <>
          <Sign>→</Sign>
          <Figure caption={wordRange(working.range)}>{working.picked}</Figure>
          <Terms terms={working.terms} />
        </>
      )}
    </Sum>
  );
}
