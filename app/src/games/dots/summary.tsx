import { type DotsSheet, SKILLS } from '@volya/rules/dots/sheet';
import { useWords } from '@/shell/words';
import { Pips } from '@/ui/pips';
import { SkillDots } from './skill-dots';

export function DotsSummary({ sheet }: { sheet: DotsSheet }) {
  const { t, label } = useWords();
  const { skills, specialisations, health, will } = sheet;
  if (SKILLS.every((skill) => skills[skill] === skills.ferocity)) {
    return (
      <span className="flex flex-wrap items-center gap-2 text-xs">
        {t('dots.dice', { count: skills.ferocity })}
        <Pips
          shape="heart"
          value={health}
          max={health}
          label={`${t('dots.gauges.health')}: ${health}`}
          size="size-3.5"
        />
        {will > 0 && (
          <Pips
            shape="diamond"
            value={will}
            max={will}
            label={`${t('dots.gauges.will')}: ${will}`}
            size="size-3.5"
          />
        )}
      </span>
    );
  }
  const best = SKILLS.toSorted((a, b) => skills[b] - skills[a]).slice(0, 3);
  return (
    <span className="flex flex-col gap-0.5 text-xs">
      {best.map((skill) => (
        <span key={skill} className="flex items-center justify-between gap-2">
          {t(`dots.skills.${skill}`)}
          <SkillDots dots={skills[skill]} size="size-3.5" />
        </span>
      ))}
      <span className="text-muted">
        {specialisations.map(({ name, dice }) => `${label(name)} +${dice}`).join(' · ')}
      </span>
    </span>
  );
}
