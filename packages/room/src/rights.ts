import { refuse } from '@volya/rules/core';
import type { Draft } from './draft';

export function requireGm(draft: Draft): void {
  if (!draft.byGm) refuse('gmOnly');
}

/** A character whom the caller can see. */
export const requireCharacter = (draft: Draft, id: string) =>
  draft.state.characters.get(id) ?? refuse('noSuchCharacter');

/** A character who is still in play. */
export function requirePlayable(draft: Draft, id: string) {
  const character = requireCharacter(draft, id);
  if (draft.state.ownership.get(id)?.retired) refuse('retired', { name: character.name });
  return character;
}

export const controls = (draft: Draft, id: string): boolean =>
  draft.byGm || draft.state.ownership.get(id)?.memberId === draft.memberId;

/** A character whom the caller may act for. */
export function requireOwn(draft: Draft, id: string) {
  const character = requireCharacter(draft, id);
  if (!controls(draft, id)) refuse('notYourCharacter', { name: character.name });
  return character;
}
