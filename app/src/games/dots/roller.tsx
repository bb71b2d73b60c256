import { poolOdds, successChance } from '@volya/rules/dots/odds';
import type { Skill } from '@volya/rules/dots/sheet';
import type { Dots, DotsFigure } from '@volya/rules/dots/types';
import { useWords } from '@/shell/words';
import { Modifier } from '@/ui/modifier';
import type { Rolling } from '../game-ui';
import { GoButton, SpendsTurnNote } from '../roll-row';
import { SpecialisationChips, useDiceWords, usePool, WillControl } from './pool-options';

const RESULTS = ['failure', 'barely', 'well', 'beyond'] as const;

/** One skill's roll, with its exact odds before the click. */
export function Roller({
  figure,
  skill,
  rolling,
}: {
  figure: DotsFigure;
  skill: Skill;
  rolling: Rolling<Dots>;
}) {
  const { t, percent } = useWords();
  const pool = usePool(figure, { skill, specialisations: [] });
  const { check, size, house, change } = pool;
  const odds = poolOdds(size, house);
  const detail = `${useDiceWords()(size)} · ${percent(successChance(size, house))}`;

  return (
    <>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        <SpecialisationChips pool={pool} />
        <WillControl pool={pool} />
      </div>
      <Modifier value={check.modifier} onChange={(modifier) => change({ modifier })} />
      <dl
        aria-label={t('dots.odds.title')}
        className="grid grid-cols-4 divide-x rounded-lg bg-panel py-1.5 text-center"
      >
        {RESULTS.map((result, index) => (
          <div key={result}>
            <dt className="text-xs text-muted">{t(`dots.odds.${result}`)}</dt>
            <dd className="font-semibold">{percent(odds[index] ?? 0)}</dd>
          </div>
        ))}
      </dl>
      <GoButton
        label={t('common.roll')}
        detail={detail}
        blocked={rolling.blocked}
        busy={rolling.busy}
        onClick={() => rolling.roll(check, () => change({ will: 0, modifier: 0 }))}
      />
      <SpendsTurnNote spendsTurn={rolling.spendsTurn} />
    </>
  );
}
