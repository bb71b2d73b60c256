import { ATTRIBUTES, type Attribute } from '@volya/rules/psi/sheet';
import { MAX_RANK } from '@volya/rules/psi/skills';
import type { Psi } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import { useState } from 'react';
import { useWords } from '@/shell/words';
import { Pips } from '@/ui/pips';
import type { SheetProps } from '../game-ui';
import { RollRow } from '../roll-row';
import { Roller } from './roller';

export function PsiSheet({ character: { figure }, rolling }: SheetProps<Psi>) {
  const words = useWords();
  const { t, label } = words;
  const [open, setOpen] = useState<Attribute | null>(null);
  const { attributes, skills, inventory, worn } = figure.sheet;
  return (
    <>
      <div>
        <h3 className="caption mb-1">{t('psi.attributesTitle')}</h3>
        <ul>
          {ATTRIBUTES.map((attribute) => (
            <RollRow
              key={attribute}
              name={t(`psi.attributes.${attribute}`)}
              value={<b className="text-base text-accent">{attributes[attribute]}</b>}
              open={open === attribute && rolling !== null}
              onToggle={() => setOpen(open === attribute ? null : attribute)}
            >
              {rolling && <Roller figure={figure} attribute={attribute} rolling={rolling} />}
            </RollRow>
          ))}
        </ul>
      </div>
      <div>
        <h3 className="caption mb-1.5">{t('psi.skillsTitle')}</h3>
        {skills.length === 0 && <p className="text-muted">{t('psi.noSkills')}</p>}
        <ul className="flex flex-col gap-1.5">
          {skills.map(({ id, name, rank }) => (
            <li key={id} className="flex items-center justify-between gap-2">
              {label(name)}
              <Pips shape="dot" value={rank} max={MAX_RANK} label={t('psi.rank', { rank })} />
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h3 className="caption mb-1.5">{t('psi.gearTitle')}</h3>
        <ul className="flex flex-col gap-1.5">
          {inventory.map(({ gear }) => (
            <li key={gear.id}>
              {label(gear.name)}{' '}
              {gear.id === worn && <span className="text-xs text-accent">{t('psi.gear.worn')}</span>}
              <span className="block text-xs text-muted">{wordGear(words, gear)}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
