import { DICE_PER_WILL, poolSize } from '@volya/rules/dots/check';
import { contestOdds, successChance } from '@volya/rules/dots/odds';
import type { DotsCheck } from '@volya/rules/dots/schemas/moves';
import type { Dots } from '@volya/rules/dots/types';
import { useState } from 'react';
import type { AnswerProps, DefenceProps } from '@/kit/game-ui';
import { AnswerButtons, GoButton } from '@/kit/go-button';
import { useWords } from '@/shell/words';
import { Chip } from '@/ui/choice';
import { Pip } from '@/ui/pips';
import { CombatOptions, type Pool, useDiceWords, usePool } from './pool-options';

interface WillOrNotProps {
  pool: Pool;
  labels: [plain: string, withWill: string];
  /** The odds of a pool of this size, where more is known than the chance of a success. */
  oddsOf?: ((size: number) => string) | undefined;
  busy: boolean;
  answer(check: DotsCheck): void;
}

function WillOrNot({ pool: { check, size, maxWill, house }, labels, oddsOf, busy, answer }: WillOrNotProps) {
  const { t, percent } = useWords();
  const diceWords = useDiceWords();
  const answers = (maxWill > 0 ? [0, Math.max(check.will, 1)] : [0]).map((will) => {
    const dice = size + (will - check.will) * DICE_PER_WILL;
    const odds = oddsOf?.(dice) ?? t('dots.odds.success', { chance: percent(successChance(dice, house)) });
    return {
      label: labels[will > 0 ? 1 : 0],
      detail: `${diceWords(dice)} · ${odds}`,
      onClick: () => answer({ ...check, will }),
    };
  });
  return <AnswerButtons answers={answers} busy={busy} />;
}

/** Against a group: one defence for all their attacks, with Will chosen for each. */
function GroupDefence({
  pool,
  attackers,
  busy,
  answer,
}: Omit<DefenceProps<Dots>, 'defender' | 'about'> & { pool: Pool }) {
  const { t, label, percent } = useWords();
  const [willOn, setWillOn] = useState<string[]>([]);
  const diceWords = useDiceWords();
  const { will } = pool.figure.vitals;
  const isSpent = willOn.length >= will;
  const asManyAsWill = attackers.slice(0, will).map(({ id }) => id);
  const defend = (ids: string[]) =>
    answer(attackers.map(({ id }) => ({ ...pool.check, will: Number(ids.includes(id)) })));
  return (
    <>
      <CombatOptions pool={pool}>
        {attackers.map(({ id, name }) => {
          const on = willOn.includes(id);
          return (
            <Chip
              key={id}
              tone="will"
              checked={on}
              disabled={!on && isSpent}
              mark={<Pip shape="diamond" empty={!on} className="size-5" />}
              onChange={() => setWillOn(on ? willOn.filter((each) => each !== id) : [...willOn, id])}
            >
              {t('dots.willAgainst', { name: label(name) })}
            </Chip>
          );
        })}
      </CombatOptions>
      {willOn.length > 0 ? (
        <GoButton
          label={t('dots.defendWithWillOn', { count: willOn.length })}
          detail={`${diceWords(pool.size)} · ♦ ${diceWords(pool.size + DICE_PER_WILL)}`}
          busy={busy}
          onClick={() => defend(willOn)}
        />
      ) : (
        <WillOrNot
          pool={pool}
          labels={[t('dots.defend'), t('dots.defendWithWillOn', { count: asManyAsWill.length })]}
          oddsOf={(size) => t('dots.odds.anySuccess', { chance: percent(successChance(size, pool.house)) })}
          busy={busy}
          answer={(check) => defend(check.will > 0 ? asManyAsWill : [])}
        />
      )}
    </>
  );
}

export function DotsDefence({ defender: { figure }, attackers, busy, answer }: DefenceProps<Dots>) {
  const { t, percent } = useWords();
  const pool = usePool(figure, figure.habits.defence);
  const { house } = pool;
  const [attacker, another] = attackers;
  if (another || !attacker)
    return <GroupDefence pool={pool} attackers={attackers} busy={busy} answer={answer} />;

  // Against the attacker's usual pool: what they declared, Will and all, stays unseen (D19).
  const usual =
    attacker.figure &&
    poolSize(attacker.figure, { ...attacker.figure.vitals.lastAttack, modifier: 0, will: 0 }, house);
  function chanceUnhurt(size: number) {
    if (usual === null) return t('dots.odds.anySuccess', { chance: percent(successChance(size, house)) });
    const { win, tie } = contestOdds(size, usual, house);
    return t('dots.odds.hold', { chance: percent(house.tie === 'both' ? win : win + tie) });
  }

  return (
    <>
      <CombatOptions pool={pool} withWill={pool.maxWill > 1} />
      <WillOrNot
        pool={pool}
        labels={[t('dots.defend'), t('dots.defendWithWill')]}
        oddsOf={chanceUnhurt}
        busy={busy}
        answer={(check) => answer([check])}
      />
    </>
  );
}

export function DotsAnswer({ figure, check, free, rival, ...answering }: AnswerProps<Dots>) {
  const { t, percent } = useWords();
  const pool = usePool(figure, check);
  const { house } = pool;
  const oddsOf =
    rival &&
    ((size: number) =>
      t('dots.odds.win', {
        chance: percent(contestOdds(size, poolSize(rival.figure, rival.check, house), house).win),
      }));
  return (
    <>
      <CombatOptions pool={pool} withWill={pool.maxWill > 1} fixed={!free} />
      <WillOrNot
        pool={pool}
        labels={[t('common.roll'), t('dots.rollWithWill')]}
        oddsOf={oddsOf}
        {...answering}
      />
    </>
  );
}
