import { checkChance, checkTerms } from '@volya/rules/psi/check';
import { MAX_NUMBER, type PsiCheck, SUGGESTED_NUMBERS } from '@volya/rules/psi/moves';
import type { Attribute } from '@volya/rules/psi/sheet';
import { bonusOf } from '@volya/rules/psi/skills';
import { totalOf } from '@volya/rules/psi/terms';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { signed } from '@volya/text';
import { useState } from 'react';
import { useWords } from '@/shell/words';
import { Chip, Segmented } from '@/ui/choice';
import { Modifier } from '@/ui/modifier';
import { Stepper } from '@/ui/stepper';
import type { Rolling } from '../game-ui';
import { GoButton, SpendsTurnNote } from '../roll-row';

/** The suggested numbers at a tap, and any other a step away. */
export function NumberPicker({
  value,
  onChange,
}: {
  value: number | null;
  onChange(value: number | null): void;
}) {
  const { t } = useWords();
  const label = t('psi.check.against');
  const options = [
    { value: null, label: t('psi.check.noNumber') },
    ...SUGGESTED_NUMBERS.map((number) => ({ value: number, label: number })),
  ];
  return (
    <>
      <Segmented<number | null> label={label} options={options} value={value} onChange={onChange} />
      {value !== null && (
        <div className="flex items-center justify-between gap-2">
          <span className="text-muted">{t('psi.check.otherNumber')}</span>
          <Stepper label={label} value={value} min={1} max={MAX_NUMBER} onChange={onChange} />
        </div>
      )}
    </>
  );
}

export function Roller({
  figure,
  attribute,
  rolling,
}: {
  figure: PsiFigure;
  attribute: Attribute;
  rolling: Rolling<Psi>;
}) {
  const { t, label, percent } = useWords();
  const [check, setCheck] = useState<PsiCheck>({ attribute, skillId: null, modifier: 0, against: null });
  const change = (part: Partial<PsiCheck>) => setCheck({ ...check, ...part });
  const bonus = totalOf(checkTerms(figure, check));
  const detail = [
    t('psi.check.formula', { bonus }),
    check.against !== null && percent(checkChance(bonus, check.against)),
  ]
    .filter(Boolean)
    .join(' · ');

  return (
    <>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {figure.sheet.skills.map((skill) => (
          <Chip
            key={skill.id}
            checked={check.skillId === skill.id}
            onChange={(on) => change({ skillId: on ? skill.id : null })}
          >
            {label(skill.name)} {signed(bonusOf(skill))}
          </Chip>
        ))}
      </div>
      <NumberPicker value={check.against} onChange={(against) => change({ against })} />
      <Modifier value={check.modifier} onChange={(modifier) => change({ modifier })} />
      <GoButton
        label={t('common.roll')}
        detail={detail}
        blocked={rolling.blocked}
        busy={rolling.busy}
        onClick={() => rolling.roll(check, () => change({ modifier: 0 }))}
      />
      <SpendsTurnNote spendsTurn={rolling.spendsTurn} />
    </>
  );
}
