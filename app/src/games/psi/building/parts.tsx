import type { TIERS, Tier } from '@volya/rules/psi/creation';
import { findSkill } from '@volya/rules/psi/derived';
import type { Gear } from '@volya/rules/psi/gear';
import { canBeCarried, withGear } from '@volya/rules/psi/inventory';
import { MAX_COUNT, MAX_SKILLS, MAX_STACKS, type PsiSheet } from '@volya/rules/psi/sheet';
import { KNOWN_SKILLS, MAX_RANK, type PsiSkill, SCHOOLS, type SkillRef } from '@volya/rules/psi/skills';
import type { Psi } from '@volya/rules/psi/types';
import { wordGear } from '@volya/text/psi/gear';
import { Lightbulb, X } from 'lucide-react';
import { useCatalogue } from '@/model/use-catalogue';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { ActionSelect, Checkbox, Select } from '@/ui/choice';
import { Line, Section } from '@/ui/section';
import { Stepper } from '@/ui/stepper';
import { Load } from '../parts/load';
import { useRoomSkills } from '../parts/use-room-skills';
import { InventedFields, isInvented } from './skill-fields';

interface PartProps {
  sheet: PsiSheet;
  edit(part: Partial<PsiSheet>): void;
  limits: (typeof TIERS)[Tier] | null;
}

const Described = ({ name, note }: { name: string; note: string }) => (
  <>
    <span className="block text-ink">{name}</span>
    <span className="block text-xs text-muted">{note}</span>
  </>
);

export function SkillsPart({ sheet, edit, limits }: PartProps) {
  const { t, label } = useWords();
  const { skills } = sheet;
  const offered = useRoomSkills().filter((skill) => !findSkill(sheet, skill));
  const add = (skill: SkillRef | undefined) =>
    skill && edit({ skills: [...skills, { ...skill, rank: limits?.ranks[skills.length] ?? 1 }] });
  const change = (skill: PsiSkill, part: Partial<PsiSkill>) =>
    edit({ skills: skills.map((each) => (each === skill ? { ...skill, ...part } : each)) });

  return (
    <Section
      title={t('psi.skillsTitle')}
      hint={limits !== null && t('psi.builder.skillsHint', { ranks: limits.ranks.join(', ') })}
    >
      {skills.map((skill) => {
        const name = label(skill.name);
        return (
          <div key={skill.id} className="flex flex-col gap-2 rounded-xl border bg-card p-1.5 pl-3">
            <div className="flex items-center gap-1">
              <span className="min-w-0 grow font-medium">{name || t('psi.level.newSkill')}</span>
              <Stepper
                label={t('psi.builder.rank', { name })}
                value={skill.rank}
                min={1}
                max={MAX_RANK}
                onChange={(rank) => change(skill, { rank })}
              />
              <IconButton
                icon={X}
                label={t('common.removeNamed', { name })}
                onClick={() => edit({ skills: skills.filter((each) => each !== skill) })}
              />
            </div>
            {isInvented(skill) && <InventedFields skill={skill} onChange={(part) => change(skill, part)} />}
          </div>
        );
      })}
      {skills.length < MAX_SKILLS && (
        <div className="flex flex-wrap items-start gap-1.5 *:grow in-data-read-only:hidden">
          <ActionSelect
            label={t('psi.builder.addSkill')}
            options={offered.map(({ id, name }) => ({ value: id, label: label(name) }))}
            onChoose={(id) => add(offered.find((skill) => skill.id === id))}
          />
          <Button icon={Lightbulb} onClick={() => add({ id: randomId(), name: '' })}>
            {t('psi.builder.invent')}
          </Button>
        </div>
      )}
    </Section>
  );
}

export function PowersPart({ sheet: { powers }, edit, limits }: PartProps) {
  const words = useWords();
  const { t, label } = words;
  const offered = useCatalogue<Psi>().filter((listing) => listing.kind === 'power');
  // A sheet from another room may know effects that this one's catalogue lacks.
  const all = [...new Map([...offered, ...powers].map((power) => [power.id, power])).values()];
  return (
    <Section
      title={t('psi.kinds.power')}
      hint={limits !== null && t('psi.builder.powersHint', { count: limits.powers })}
    >
      <div className="grid gap-x-8 gap-y-2 sm:grid-cols-2">
        {SCHOOLS.map((school) => (
          <fieldset key={school} className="flex min-w-0 flex-col gap-1">
            <legend className="font-display text-base font-semibold text-accent">
              {label(KNOWN_SKILLS[school])}
            </legend>
            {all
              .filter((power) => power.school === school)
              .map((power) => (
                <Checkbox
                  key={power.id}
                  checked={powers.includes(power)}
                  onChange={(on) =>
                    edit({ powers: on ? [...powers, power] : powers.filter((each) => each !== power) })
                  }
                >
                  <Described name={label(power.name)} note={wordGear(words, power)} />
                </Checkbox>
              ))}
          </fieldset>
        ))}
      </div>
    </Section>
  );
}

export function GearPart({ sheet, edit }: PartProps) {
  const words = useWords();
  const { t, label, hundredths } = words;
  const { inventory, worn } = sheet;
  const offered = useCatalogue<Psi>().filter(
    (listing): listing is Gear =>
      canBeCarried(listing) && !inventory.some(({ gear }) => gear.id === listing.id),
  );
  const armours = inventory.filter(({ gear }) => gear.kind === 'armour');
  const describe = (gear: Gear) =>
    [wordGear(words, gear), `${t('psi.inventory.weight')} ${hundredths(gear.weight)}`]
      .filter(Boolean)
      .join(' · ');
  const add = (gear: Gear | undefined) =>
    gear && edit({ ...withGear(sheet, gear, 1), worn: worn ?? (gear.kind === 'armour' ? gear.id : null) });

  return (
    <Section title={t('psi.gearTitle')}>
      {inventory.map(({ gear, count }) => (
        <Line key={gear.id} label={<Described name={label(gear.name)} note={describe(gear)} />}>
          <Stepper
            label={label(gear.name)}
            value={count}
            min={0}
            max={MAX_COUNT}
            onChange={(next) => edit(withGear(sheet, gear, next - count))}
          />
        </Line>
      ))}
      {inventory.length < MAX_STACKS && (
        <ActionSelect
          label={t('psi.builder.addGear')}
          options={offered.map((gear) => ({
            value: gear.id,
            label: `${label(gear.name)} · ${describe(gear)}`,
            group: t(`psi.kinds.${gear.kind}`),
          }))}
          onChoose={(id) => add(offered.find((gear) => gear.id === id))}
        />
      )}
      {armours.length > 0 && (
        <Select
          label={t('psi.builder.worn')}
          options={[
            { value: '', label: t('common.none') },
            ...armours.map(({ gear }) => ({ value: gear.id, label: label(gear.name) })),
          ]}
          value={worn ?? ''}
          onChange={(id) => edit({ worn: id || null })}
        />
      )}
      <Load sheet={sheet} />
    </Section>
  );
}
