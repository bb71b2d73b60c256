import * as z from 'zod';
import { type Label, sameLabel } from '../core/label';
import { idSchema, intBetween, labelSchema, lineSchema, MAX_REMARK_LENGTH } from '../core/schemas';

export const MAX_RANK = 5;
export const MAX_BONUS = 10;

/** P23. Each is a skill too (P7). */
export const SCHOOLS = ['restoration', 'destruction', 'illusion', 'distortion'] as const;
export type School = (typeof SCHOOLS)[number];

/** P6. */
export const skillSchema = z.strictObject({
  id: idSchema,
  name: labelSchema,
  rank: intBetween(1, MAX_RANK),
  /** One for each rank, where a rank is not simply +1 (P7). */
  bonuses: z.array(intBetween(0, MAX_BONUS)).length(MAX_RANK).optional(),
  note: lineSchema(MAX_REMARK_LENGTH).optional(),
});
export type PsiSkill = z.infer<typeof skillSchema>;

/** The skills that the starter catalogue names, and a few more from the author's examples. */
export const KNOWN_SKILLS = {
  melee: { en: 'Melee', ru: 'Ближний бой' },
  shooting: { en: 'Shooting', ru: 'Стрельба' },
  heavyWeapons: { en: 'Heavy weapons', ru: 'Тяжёлое оружие' },
  throwing: { en: 'Throwing', ru: 'Метание' },
  dodge: { en: 'Dodge', ru: 'Уклонение' },
  medicine: { en: 'Medicine', ru: 'Медицина' },
  acrobatics: { en: 'Acrobatics', ru: 'Акробатика' },
  driving: { en: 'Driving', ru: 'Вождение' },
  drawing: { en: 'Drawing', ru: 'Рисование' },
  restoration: { en: 'Restoration', ru: 'Восстановление' },
  destruction: { en: 'Destruction', ru: 'Разрушение' },
  illusion: { en: 'Illusion', ru: 'Иллюзии' },
  distortion: { en: 'Distortion', ru: 'Искажение' },
} satisfies Record<string, Label>;
export type KnownSkill = keyof typeof KNOWN_SKILLS;

export const skillRefSchema = skillSchema.pick({ id: true, name: true });
/** How a weapon, item or effect names the skill that goes with it (P7). */
export type SkillRef = z.infer<typeof skillRefSchema>;

export const skillRef = (id: KnownSkill): SkillRef => ({ id, name: KNOWN_SKILLS[id] });

/** P7. */
export const bonusOf = ({ rank, bonuses }: PsiSkill): number => bonuses?.[rank - 1] ?? rank;

export const schoolOf = ({ id, name }: SkillRef): School | undefined =>
  SCHOOLS.find((school) => school === id || sameLabel(name, KNOWN_SKILLS[school]));
