import { levelOf } from '@volya/rules/psi/advancement';
import { fitsTier, inTier, pointsSpent, TIERS, type Tier, tierOf } from '@volya/rules/psi/creation';
import { capacityOf, loadOf, maxEnergy, maxHealth } from '@volya/rules/psi/derived';
import { ATTRIBUTES, MAX_ATTRIBUTE, type PsiSheet } from '@volya/rules/psi/sheet';
import type { Psi } from '@volya/rules/psi/types';
import { useRef, useState } from 'react';
import type { BuilderProps } from '@/kit/game-ui';
import { useHouse } from '@/live/room';
import { useWords } from '@/shell/words';
import { Segmented } from '@/ui/choice';
import { Figures, Line, Section } from '@/ui/section';
import { Stepper } from '@/ui/stepper';
import { GearPart, PowersPart, SkillsPart } from './parts';

export function PsiBuilder({ sheet, onChange, limited }: BuilderProps<Psi>) {
  const { t, hundredths } = useWords();
  const house = useHouse<Psi>();
  const edit = (part: Partial<PsiSheet>) => onChange({ ...sheet, ...part });
  const tier = tierOf(sheet);
  const { base, cap, points } = TIERS[tier];
  const left = points - pointsSpent(sheet, tier);
  const parts = { sheet, edit, limits: limited ? TIERS[tier] : null };

  // A tier sets every attribute and rank, so it is offered only for a sheet that has nothing beyond one.
  const [offersTiers] = useState(() => fitsTier(sheet));
  const switched = useRef<{ from: PsiSheet; to: PsiSheet }>(null);
  function setTier(next: Tier) {
    const last = switched.current;
    const goesBack = last?.to.attributes === sheet.attributes && last.to.skills === sheet.skills;
    const { attributes, skills } = goesBack ? last.from : inTier(sheet, next);
    switched.current = { from: sheet, to: { ...sheet, attributes, skills } };
    edit({ attributes, skills });
  }

  return (
    <>
      {sheet.xp > 0 && (
        <p className="font-medium">
          {t('psi.level.reached', { level: levelOf(sheet), xp: hundredths(sheet.xp) })}
        </p>
      )}
      {offersTiers && (
        <Segmented
          label={t('psi.builder.tier')}
          options={(['novice', 'professional'] as const).map((value) => ({
            value,
            label: t(`psi.builder.${value}`),
          }))}
          value={tier}
          onChange={setTier}
        />
      )}
      <div className="sticky -top-1 z-10 bg-panel py-1">
        <Figures
          figures={[
            ...(limited ? [{ label: t('psi.builder.left'), value: left, wrong: left < 0 }] : []),
            { label: t('psi.gauges.health'), value: maxHealth(sheet) },
            { label: t('psi.gauges.energy'), value: maxEnergy(sheet, house) },
            {
              label: t('psi.builder.carries'),
              value: `${hundredths(loadOf(sheet))} / ${hundredths(capacityOf(sheet))}`,
              wrong: loadOf(sheet) > capacityOf(sheet),
            },
          ]}
        />
      </div>
      <Section
        title={t('psi.attributesTitle')}
        hint={limited && t('psi.builder.attributesHint', { min: base, max: cap })}
      >
        <div className="grid gap-x-8 gap-y-2 sm:grid-cols-2">
          {ATTRIBUTES.map((attribute) => {
            const name = t(`psi.attributes.${attribute}`);
            const value = sheet.attributes[attribute];
            const caption = (
              <>
                <span className="block font-medium text-ink">{name}</span>
                <span className="block text-xs">{t(`psi.governs.${attribute}`)}</span>
                {limited && (value < base || value > cap) && (
                  <span className="block text-xs font-medium text-heart">
                    {t('psi.builder.outOfRange', { min: base, max: cap })}
                  </span>
                )}
              </>
            );
            return (
              <Line key={attribute} label={caption}>
                <Stepper
                  label={name}
                  value={value}
                  min={1}
                  max={MAX_ATTRIBUTE}
                  onChange={(next) => edit({ attributes: { ...sheet.attributes, [attribute]: next } })}
                />
              </Line>
            );
          })}
        </div>
      </Section>
      <SkillsPart {...parts} />
      <PowersPart {...parts} />
      <GearPart {...parts} />
    </>
  );
}
