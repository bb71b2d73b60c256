import { type DotsHabits, SKILLS, type Skill } from '@volya/rules/dots/sheet';
import type { Dots, DotsFigure } from '@volya/rules/dots/types';
import { useState } from 'react';
import { useCommand } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { Pips } from '@/ui/pips';
import type { SheetProps } from '../game-ui';
import { RollRow } from '../roll-row';
import { SkillSelect, SpecialisationChips } from './pool-options';
import { Roller } from './roller';

/** How the character defends unless told otherwise (D22, D26). */
function UsualDefence({ figure }: { figure: DotsFigure }) {
  const { t } = useWords();
  const { send } = useCommand();
  const { habits, sheet } = figure;
  const { defence } = habits;
  const save = (part: Partial<DotsHabits>) =>
    send({ type: 'character.habits', characterId: figure.id, habits: { ...habits, ...part } });
  const own = sheet.specialisations.filter(({ skill }) => skill === defence.skill);
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-end gap-1.5">
        <SkillSelect
          label={t('dots.usualDefence')}
          figure={figure}
          value={defence.skill}
          onChange={(skill) => save({ defence: { skill, specialisations: [] } })}
        />
        <SpecialisationChips
          pool={{
            own,
            check: defence,
            change: ({ specialisations = [] }) => save({ defence: { ...defence, specialisations } }),
          }}
        />
      </div>
      {sheet.will > 0 && (
        <Checkbox checked={habits.autoDefend} onChange={(autoDefend) => save({ autoDefend })}>
          {t('dots.autoDefend')}
        </Checkbox>
      )}
    </div>
  );
}

export function DotsSheet({ character: { figure }, rolling }: SheetProps<Dots>) {
  const { t, label } = useWords();
  const [open, setOpen] = useState<Skill | null>(null);
  const { skills, specialisations } = figure.sheet;
  return (
    <>
      <div>
        <h3 className="caption mb-1">{t('dots.skillsTitle')}</h3>
        <ul>
          {SKILLS.map((skill) => (
            <RollRow
              key={skill}
              name={t(`dots.skills.${skill}`)}
              note={specialisations
                .filter((each) => each.skill === skill)
                .map(({ name, dice }) => `${label(name)} +${dice}`)
                .join(' · ')}
              value={
                <Pips
                  shape="dot"
                  value={skills[skill]}
                  max={Math.max(5, skills[skill])}
                  label={t('dots.dots', { count: skills[skill] })}
                />
              }
              open={open === skill && rolling !== null}
              onToggle={() => setOpen(open === skill ? null : skill)}
            >
              {rolling && <Roller figure={figure} skill={skill} rolling={rolling} />}
            </RollRow>
          ))}
        </ul>
      </div>
      {rolling && <UsualDefence figure={figure} />}
    </>
  );
}
