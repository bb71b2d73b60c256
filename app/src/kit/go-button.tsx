import type { GameTypes } from '@volya/rules/core';
import { useState } from 'react';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Select } from '@/ui/choice';
import { Pip } from '@/ui/pips';
import type { Rolling } from './game-ui';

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
      className="bottom-0 min-h-11 w-full in-data-actions:sticky min-w-0 flex-wrap gap-x-2.5 gap-y-0 px-2 py-1 text-base folded:h-12 folded:flex-col folded:flex-nowrap folded:py-0 folded:leading-tight folded:*:max-w-full folded:*:truncate disabled:text-muted disabled:opacity-100"
      disabled={blocked !== null}
      data-shortcut="go"
      busy={busy}
      onClick={onClick}
    >
      <span className="first-letter:uppercase">{blocked ?? (times > 1 ? `${label} × ${times}` : label)}</span>
      {detail && <span className="text-sm font-normal folded:text-xs">{detail}</span>}
    </Button>
  );
}

interface Answer {
  label: string;
  /** The dice and the odds. */
  detail: string | undefined;
  onClick(): void;
}

/** The plain answer, and the same with a point spent if there is one, so that either is one tap. */
export function AnswerButtons({ answers, busy }: { answers: Answer[]; busy: boolean }) {
  return (
    <div className="flex gap-2">
      {answers.map(({ label, detail, onClick }, place) => (
        <Button
          key={place}
          tone={place > 0 ? 'will' : 'primary'}
          data-shortcut={place > 0 ? 'will' : 'go'}
          className="min-h-14 flex-1 flex-col gap-y-0 px-1 py-1"
          busy={busy}
          onClick={onClick}
        >
          <span className="flex items-center gap-1 leading-tight sm:text-base">
            {place > 0 && <Pip shape="diamond" />}
            {label}
          </span>
          <span className="min-h-4 text-xs font-normal">{detail}</span>
        </Button>
      ))}
    </div>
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
