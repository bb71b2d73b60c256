import { MAX_REMARK_LENGTH } from '@volya/rules/core';
import { KNOWN_SKILLS, MAX_BONUS, MAX_RANK, type PsiSkill, type SkillRef } from '@volya/rules/psi/skills';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { NameField, TextField } from '@/ui/field';
import { NumberField } from '@/ui/number-field';
import { upTo } from '@/ui/pips';

export const isInvented = ({ id }: SkillRef): boolean => !Object.hasOwn(KNOWN_SKILLS, id);

type Invented = Omit<PsiSkill, 'rank'>;

/** What a player writes for a skill of their own (P6, P7). */
export function InventedFields({
  skill,
  onChange,
}: {
  skill: Invented;
  onChange(part: Partial<Invented>): void;
}) {
  const { t } = useWords();
  const { bonuses } = skill;
  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        <NameField
          label={t('psi.builder.skillName')}
          value={skill.name}
          onChange={(name) => onChange({ name })}
        />
        <TextField
          label={t('psi.builder.note')}
          value={skill.note ?? ''}
          onChange={(note) => onChange({ note: note || undefined })}
          maxLength={MAX_REMARK_LENGTH}
        />
      </div>
      <Checkbox
        checked={bonuses !== undefined}
        onChange={(on) => onChange({ bonuses: on ? upTo(MAX_RANK) : undefined })}
      >
        {t('psi.builder.ownBonuses')}
      </Checkbox>
      {bonuses && (
        <div className="grid grid-cols-3 gap-1.5 sm:grid-cols-5">
          {upTo(MAX_RANK).map((rank) => (
            <NumberField
              key={rank}
              label={t('psi.builder.bonusAt', { rank })}
              value={bonuses[rank - 1] ?? rank}
              min={0}
              max={MAX_BONUS}
              onChange={(bonus) => onChange({ bonuses: bonuses.with(rank - 1, bonus) })}
            />
          ))}
        </div>
      )}
    </>
  );
}
