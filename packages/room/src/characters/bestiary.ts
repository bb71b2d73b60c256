import { refuse, stemOf } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import type { Handlers } from '../handlers';
import { requireCharacter, requireGm } from '../rights';
import type { Records } from '../state/records';
import { required } from '../state/state';
import { addCharacters } from './arrival';

export const bestiaryHandlers = {
  /** Enemies who are alike but for their numbers are kept once, with a count. Wounds are not kept. */
  'bestiary.save'(draft, { name, characterIds }) {
    requireGm(draft);
    const members: Records['bestiary']['members'] = [];
    for (const id of new Set(characterIds)) {
      const { stem, portraitId, ...character } = requireCharacter(draft, id);
      const gmNotes = draft.state.gmNotes.get(id)?.text;
      const kept = {
        character: {
          name: stem ?? stemOf(character.name),
          sheet: required(draft.state.sheets, id),
          habits: required(draft.state.habits, id),
          ...(portraitId && { portraitId }),
        },
        grouped: draft.state.groups.has(id),
        ...(gmNotes && { gmNotes }),
      };
      const alike = members.find(({ count: _count, ...member }) => dequal(member, kept));
      if (alike) alike.count++;
      else members.push({ ...kept, count: 1 });
    }
    const id = draft.context.newId();
    draft.put('bestiary', id, { id, name, members });
  },

  'bestiary.remove'(draft, { entryId }) {
    requireGm(draft);
    if (!draft.state.bestiary.has(entryId)) refuse('noSuchTemplate');
    draft.remove('bestiary', entryId);
  },

  'bestiary.drop'(draft, { entryId, count: times, hidden, grouped, aside }) {
    requireGm(draft);
    const { members } = draft.state.bestiary.get(entryId) ?? refuse('noSuchTemplate');
    for (const { character, count, gmNotes, ...member } of members) {
      const ids = addCharacters(draft, character, {
        side: 'enemy',
        count: count * times,
        aside,
        hidden,
        grouped: grouped || member.grouped,
      });
      if (gmNotes) for (const id of ids) draft.put('gmNotes', id, { text: gmNotes });
    }
  },
} satisfies Partial<Handlers>;
