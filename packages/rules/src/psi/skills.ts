import * as z from 'zod';
import type { Label } from '../core/label';
import { idSchema, intBetween, labelSchema } from '../core/schemas';

export const MAX_RANK = 5;

/** P6. */
export const skillSchema = z.strictObject({
  id: idSchema,
  name: labelSchema,
  rank: intBetween(1, MAX_RANK),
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
export const bonusOf = (skill: PsiSkill): number => skill.rank;
