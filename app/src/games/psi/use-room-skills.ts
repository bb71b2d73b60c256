import { KNOWN_SKILLS, type KnownSkill, type SkillRef, skillRef } from '@volya/rules/psi/skills';
import type { Psi } from '@volya/rules/psi/types';
import { useCharacters } from '@/features/characters/use-characters';
import { useCatalogue } from '../use-catalogue';

/** The game's own skills, and those that anyone in the room has invented. */
export function useRoomSkills(): SkillRef[] {
  const learned = useCharacters<Psi>().flatMap(({ figure }) => figure?.sheet.skills ?? []);
  const named = useCatalogue<Psi>().flatMap((entry) =>
    'skill' in entry && entry.skill ? [entry.skill] : [],
  );
  const known = Object.keys(KNOWN_SKILLS).map((id) => skillRef(id as KnownSkill));
  return [...new Map([...known, ...learned, ...named].map(({ id, name }) => [id, { id, name }])).values()];
}
