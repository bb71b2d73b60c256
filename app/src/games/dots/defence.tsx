import { DICE_PER_WILL } from '@volya/rules/dots/check';
import { successChance } from '@volya/rules/dots/odds';
import type { Dots } from '@volya/rules/dots/types';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Pip } from '@/ui/pips';
import type { DefenceProps } from '../game-ui';
import { CombatOptions, useDiceWords, usePool } from './pool-options';

/** Two buttons, so that a defence is one tap with Will or without. */
export function DotsDefence({ defender: { figure }, busy, answer }: DefenceProps<Dots>) {
  const { t, percent } = useWords();
  const diceWords = useDiceWords();
  const pool = usePool(figure, figure.habits.defence);
  const { check, size, house, maxWill } = pool;

  return (
    <>
      <CombatOptions pool={pool} withWill={maxWill > 1} />
      <div className="flex gap-2">
        {(maxWill > 0 ? [0, Math.max(check.will, 1)] : [0]).map((will) => {
          const dice = size + (will - check.will) * DICE_PER_WILL;
          return (
            <Button
              key={will}
              tone={will > 0 ? 'will' : 'primary'}
              className="min-h-14 flex-1 flex-col gap-y-0 px-1"
              busy={busy}
              onClick={() => answer({ ...check, will })}
            >
              <span className="flex items-center gap-1 text-base">
                {will > 0 && <Pip shape="diamond" />}
                {t(will > 0 ? 'dots.defendWithWill' : 'dots.defend')}
              </span>
              <span className="font-normal">
                {diceWords(dice)} · {percent(successChance(dice, house))}
              </span>
            </Button>
          );
        })}
      </div>
    </>
  );
}
