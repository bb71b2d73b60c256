import { isRecharging, wieldedBy } from '@volya/rules/psi/attack';
import { weaponsOf } from '@volya/rules/psi/derived';
import { hitTerms, totalOf } from '@volya/rules/psi/terms';
import type { Psi } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import { useState } from 'react';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';
import type { ActionsProps } from '../game-ui';
import { GoButton } from '../roll-row';

export function PsiActions({ actor: { figure }, target, blocked, busy, act }: ActionsProps<Psi>) {
  const words = useWords();
  const { t, label } = words;
  const [chosenId, choose] = useState<string>();
  const weapons = weaponsOf(figure.sheet);
  const weapon = weapons.find(({ id }) => id === chosenId) ?? wieldedBy(figure);
  const notReady = isRecharging(figure, weapon)
    ? t('psi.refusals.recharging', { weapon: label(weapon.name) })
    : null;

  return (
    <>
      <Select
        label={t('psi.weapon')}
        hideLabel
        options={weapons.map((each) => ({
          value: each.id,
          label: `${label(each.name)} · ${wordGear(words, each)}`,
        }))}
        value={weapon.id}
        onChange={choose}
      />
      <GoButton
        label={t('turn.attack')}
        detail={t('psi.check.formula', { bonus: totalOf(hitTerms(figure, weapon)) })}
        blocked={blocked ?? notReady ?? (target ? null : t('turn.chooseTarget'))}
        busy={busy}
        onClick={() => target && act({ type: 'attack', targetId: target.id, weaponId: weapon.id })}
      />
    </>
  );
}
