import { CREATION, spreadOf } from '@volya/rules/dots/creation';
import { successChance } from '@volya/rules/dots/odds';
import {
  type DotsSheet,
  MAX_DOTS,
  MAX_GAUGE,
  MAX_SPECIALISATIONS,
  SKILLS,
  type Skill,
  type Specialisation,
  skillsWith,
} from '@volya/rules/dots/sheet';
import type { Dots } from '@volya/rules/dots/types';
import { gradeName, levelName, wordPenalties } from '@volya/text/dots/wording';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { BuilderProps } from '@/kit/game-ui';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Select } from '@/ui/choice';
import { NameField } from '@/ui/field';
import { Pip, upTo } from '@/ui/pips';
import { Figures, Section } from '@/ui/section';
import { StepperLine } from '@/ui/stepper';

interface DotRowProps {
  skill: Skill;
  dots: number;
  places: number;
  onChange(dots: number): void;
}

/** Tap a dot to fill up to it, and the last filled one to take it back. */
function DotRow({ skill, dots, places, onChange }: DotRowProps) {
  const words = useWords();
  const { t, percent } = words;
  const name = t(`dots.skills.${skill}`);
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 py-1">
      <p className="min-w-0 grow basis-36 font-medium sm:shrink-0 sm:grow-0">
        {name}
        <span className="block text-xs font-normal whitespace-nowrap text-accent">
          {levelName(words, dots)} · {percent(successChance(dots))}
        </span>
      </p>
      <p className="text-xs text-muted max-sm:order-last max-sm:w-full sm:grow-2 sm:basis-0">
        {t(`dots.covers.${skill}`)}
      </p>
      <div className="flex">
        {upTo(Math.max(places, dots)).map((place) => (
          <button
            key={place}
            type="button"
            aria-label={t('dots.builder.setDots', { skill: name, count: place })}
            aria-pressed={place <= dots}
            onClick={() => onChange(place === dots ? place - 1 : place)}
            className="grid size-tap place-items-center rounded-full hover:bg-raised"
          >
            <Pip shape="dot" empty={place > dots} className="size-8" />
          </button>
        ))}
      </div>
    </li>
  );
}

function SpecialisationRow({
  value,
  onChange,
  onRemove,
}: {
  value: Specialisation;
  onChange(part: Partial<Specialisation>): void;
  onRemove(): void;
}) {
  const words = useWords();
  const { t, label } = words;
  return (
    <li className="grid grid-cols-[1fr_auto] gap-1.5 sm:grid-cols-[1.3fr_1fr_1fr_auto]">
      <NameField
        hideLabel
        placeholder={t('common.name')}
        value={value.name}
        onChange={(name) => onChange({ name })}
      />
      <Select
        label={t('dots.skill')}
        className="max-sm:col-span-2"
        hideLabel
        options={SKILLS.map((skill) => ({ value: skill, label: t(`dots.skills.${skill}`) }))}
        value={value.skill}
        onChange={(skill) => onChange({ skill })}
      />
      <Select
        label={t('dots.builder.grade')}
        className="max-sm:col-span-2"
        hideLabel
        options={upTo(3).map((dice) => ({
          value: String(dice),
          label: `+${dice} ${gradeName(words, dice)}`,
        }))}
        value={String(value.dice)}
        onChange={(dice) => onChange({ dice: Number(dice) })}
      />
      <IconButton
        icon={X}
        className="max-sm:col-start-2 max-sm:row-start-1"
        label={t('common.removeNamed', { name: label(value.name) })}
        onClick={onRemove}
      />
    </li>
  );
}

export function DotsBuilder({ sheet, onChange, limited }: BuilderProps<Dots>) {
  const words = useWords();
  const { t } = words;
  const { skills, specialisations, afflictions } = sheet;
  const edit = (part: Partial<DotsSheet>) => onChange({ ...sheet, ...part });
  const { total, highest, fours, threes } = spreadOf(skills);
  // One pool for all would wipe out a spread of dots, so it is offered only while there is none.
  const isEven = SKILLS.every((skill) => skills[skill] === highest);
  const [wasEven] = useState(isEven);
  const best = SKILLS.find((skill) => skills[skill] === highest) ?? 'ferocity';

  return (
    <>
      {limited ? (
        <div className="sticky -top-1 z-10 bg-panel py-1">
          <Figures
            figures={[
              { label: t('dots.builder.left'), value: CREATION.dots - total, wrong: total > CREATION.dots },
              {
                label: t('dots.builder.fours'),
                value: `${fours} / ${CREATION.fours}`,
                wrong: fours > CREATION.fours,
              },
              {
                label: t('dots.builder.threes'),
                value: `${threes} / ${CREATION.threes}`,
                wrong: threes > CREATION.threes,
              },
            ]}
          />
        </div>
      ) : (
        wasEven && (
          <StepperLine
            label={t('dots.builder.pool')}
            value={highest}
            min={isEven ? 0 : highest}
            max={isEven ? MAX_DOTS : highest}
            onChange={(pool) => edit({ skills: skillsWith(() => pool) })}
          />
        )
      )}
      <ul className="-my-1 divide-y">
        {SKILLS.map((skill) => (
          <DotRow
            key={skill}
            skill={skill}
            dots={skills[skill]}
            places={limited ? CREATION.cap : MAX_DOTS}
            onChange={(dots) => edit({ skills: { ...skills, [skill]: dots } })}
          />
        ))}
      </ul>
      <Section
        title={t('dots.builder.specialisations')}
        hint={limited && t('dots.builder.specialisationsHint')}
      >
        <ul className="flex flex-col gap-3 sm:gap-1.5">
          {specialisations.map((each) => (
            <SpecialisationRow
              key={each.id}
              value={each}
              onChange={(part) =>
                edit({
                  specialisations: specialisations.map((other) =>
                    other === each ? { ...each, ...part } : other,
                  ),
                })
              }
              onRemove={() => edit({ specialisations: specialisations.filter((other) => other !== each) })}
            />
          ))}
        </ul>
        <Button
          icon={Plus}
          className="self-start"
          disabled={specialisations.length >= MAX_SPECIALISATIONS}
          onClick={() =>
            edit({
              specialisations: [...specialisations, { id: randomId(), skill: best, name: '', dice: 1 }],
            })
          }
        >
          {gradeName(words, 1)}
        </Button>
      </Section>
      <div className="grid gap-x-8 gap-y-1.5 sm:grid-cols-2">
        <StepperLine
          label={t('dots.gauges.health')}
          value={sheet.health}
          min={1}
          max={MAX_GAUGE}
          onChange={(health) => edit({ health })}
        />
        <StepperLine
          label={t('dots.gauges.will')}
          value={sheet.will}
          min={0}
          max={MAX_GAUGE}
          onChange={(will) => edit({ will })}
        />
      </div>
      {(sheet.xp > 0 || afflictions.length > 0) && (
        <p className="text-muted">
          {[
            t('dots.shop.balance', { xp: sheet.xp }),
            ...afflictions.map((each) => `${each.name} (${wordPenalties(words, each)})`),
          ].join(' · ')}
        </p>
      )}
    </>
  );
}
