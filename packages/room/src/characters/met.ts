import { isNumbered } from '@volya/rules/core';
import type { Draft } from '../draft';
import { publicTextOf } from '../journal/reading';
import { shownScene } from '../scenes/shown';
import type { Records } from '../state/records';
import { isHidden } from './figures';

/** One of a numbered crowd is not someone whom the party has met. */
export function asLastSeen({ base }: Draft, id: string): [string, Records['met']][] {
  const [character, known] = [base.characters.get(id), base.met.get(id)];
  if (!character || isHidden(base, id)) return known ? [[id, known]] : [];
  const { name, side, portraitId, emblem, description = '' } = character;
  const where = shownScene(base)?.title ?? null;
  return description || !isNumbered(name)
    ? [
        [
          id,
          {
            name,
            side,
            portraitId,
            ...(emblem && { emblem }),
            description: publicTextOf(description),
            where,
          },
        ],
      ]
    : [];
}

/** Whoever is hidden or removed before the party's eyes has still been met, unless they were only there to be fought. */
export const rememberFriends = (draft: Draft, ids: readonly string[]): void =>
  draft.putAll(
    'met',
    ids.flatMap((id) =>
      ['ally', 'neutral'].includes(draft.base.characters.get(id)?.side ?? '') ? asLastSeen(draft, id) : [],
    ),
  );
