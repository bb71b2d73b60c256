import { defenceOf } from '@volya/rules/dots/attack';
import { poolSize } from '@volya/rules/dots/check';
import { contestOdds, successChance } from '@volya/rules/dots/odds';
import type { Dots } from '@volya/rules/dots/types';
import { useWords } from '@/shell/words';
import type { ActionsProps } from '../game-ui';
import { GoButton } from '../roll-row';
import { CombatOptions, useDiceWords, usePool } from './pool-options';

export function DotsActions({ actor: { figure }, target, blocked, busy, act }: ActionsProps<Dots>) {
  const { t, percent } = useWords();
  const pool = usePool(figure, figure.vitals.lastAttack);
  const { check, size, house, change } = pool;

  // The chance to win needs the defender's pool, which only an open sheet gives.
  const contest =
    target?.figure && contestOdds(size, poolSize(target.figure, defenceOf(target.figure), house), house);
  const odds = contest
    ? t('dots.odds.win', { chance: percent(contest.win) })
    : t('dots.odds.success', { chance: percent(successChance(size, house)) });

  function attack() {
    if (target)
      act({ type: 'attack', targetId: target.id, ...check }, () => change({ will: 0, modifier: 0 }));
  }

  return (
    <>
      <CombatOptions pool={pool} withWill />
      <GoButton
        label={t('turn.attack')}
        detail={`${useDiceWords()(size)} · ${odds}`}
        blocked={blocked ?? (target ? null : t('turn.chooseTarget'))}
        busy={busy}
        onClick={attack}
      />
    </>
  );
}
