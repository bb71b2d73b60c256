import { MAX_NAME_LENGTH, MAX_REMARK_LENGTH } from '@volya/rules/core';
import {
  KNOWN_SKILLS,
  type KnownSkill,
  MAX_BONUS,
  MAX_RANK,
  type PsiSkill,
  type SkillRef,
  skillRef,
} from '@volya/rules/psi/skills';
import type { Psi } from '@volya/rules/psi/types';
import { useCharacters } from '@/features/characters/use-characters';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { TextField } from '@/ui/field';
import { NumberField } from '@/ui/number-field';
import { upTo } from '@/ui/pips';
import { useCatalogue } from '../../use-catalogue';

/** The game's own skills, and those that anyone in the room has invented. */
export function useRoomSkills(): SkillRef[] {
  const learned = useCharacters<Psi>().flatMap(({ figure }) => figure?.sheet.skills ?? []);
  const named = useCatalogue<Psi>().flatMap((entry) =>
    'skill' in entry && entry.skill ? [entry.skill] : [],
  );
  const known = Object.keys(KNOWN_SKILLS).map((id) => skillRef(id as KnownSkill));
  return [...new Map([...known, ...learned, ...named].map(({ id, name }) => [id, { id, name }])).values()];
}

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
  const { t, label } = useWords();
  const { bonuses } = skill;
  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        <TextField
          label={t('psi.builder.skillName')}
          value={label(skill.name)}
          onChange={(name) => onChange({ name })}
          maxLength={MAX_NAME_LENGTH}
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
