import { refreshed, refuse, stemOf, sum } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { catalogueFor } from '../campaign/catalogue';
import { burstIn } from '../combat/entering';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { tokenId } from '../map/scene-parts';
import { placeTokens } from '../map/tokens';
import { requireGm, requirePlayable } from '../rights';
import { shownScene } from '../scenes/shown';
import type { Records } from '../state/records';
import { required } from '../state/state';
import { addCharacters, vetNewcomer } from './arrival';

type Encounter = Records['bestiary'];

function requireEncounter(draft: Draft, id: string): Encounter {
  requireGm(draft);
  return draft.state.bestiary.get(id) ?? refuse('noSuchTemplate');
}

export const bestiaryHandlers = {
  /** Enemies who are alike but for their numbers are kept once, with a count. Wounds are not kept. */
  'bestiary.save'(draft, { name, characterIds, sceneId = '' }) {
    requireGm(draft);
    const members: Records['bestiary']['members'] = [];
    for (const id of new Set(characterIds)) {
      const { stem, portraitId, description, emblem, side, ...character } = requirePlayable(draft, id);
      const holding = draft.state.holdings.get(id);
      const [notes, gmNotes] = [draft.state.notes.get(id)?.text, draft.state.gmNotes.get(id)?.text];
      const kept = {
        character: {
          name: stem ?? stemOf(character.name),
          sheet: required(draft.state.sheets, id),
          habits: required(draft.state.habits, id),
          ...(portraitId && { portraitId }),
          ...(notes && { notes }),
          ...(gmNotes && { gmNotes }),
          ...(description && { description }),
          ...(emblem && { emblem }),
          ...(holding && { holding }),
          ...draft.state.characterRolls.get(id),
        },
        ...((side === 'ally' || side === 'neutral') && { side }),
        grouped: draft.state.groups.has(id),
      };
      const member: Encounter['members'][number] = members.find(
        ({ count: _count, places: _places, ...each }) => dequal(each, kept),
      ) ?? { ...kept, count: 0 };
      if (member.count++ === 0) members.push(member);
      const [token, grid] = [
        draft.state.tokens.get(tokenId(sceneId, id)),
        draft.state.maps.get(sceneId)?.grid,
      ];
      if (!token || !grid) continue;
      const place = {
        x: (token.x - grid.x) / grid.size,
        y: (token.y - grid.y) / grid.size,
        size: token.size,
      };
      member.places = [...(member.places ?? []), place];
    }
    const id = draft.context.newId();
    draft.put('bestiary', id, { id, name, members });
  },

  'bestiary.edit'(draft, { entryId, name, members, was }) {
    const encounter = requireEncounter(draft, entryId);
    if (was && !dequal(was, encounter.members)) refuse('editedMeanwhile');
    draft.put('bestiary', entryId, {
      id: entryId,
      name: name ?? encounter.name,
      members:
        members?.map((member) => ({ ...member, character: vetNewcomer(draft, member.character) })) ??
        encounter.members,
    });
  },

  'bestiary.remove': (draft, { entryId }) => draft.remove('bestiary', requireEncounter(draft, entryId).id),

  'bestiary.drop'(draft, { entryId, count: times, hidden, grouped, aside, sceneId, fights, name }) {
    const catalogue = catalogueFor(draft.state, true);
    const onMap = sceneId ?? shownScene(draft.state)?.id ?? '';
    const { members } = requireEncounter(draft, entryId);
    // One enemy is a pattern for many, who cannot all stand where it stood.
    const keepsPlaces = times === 1 && (fights || sum(members.map(({ count }) => count)) > 1);
    const dropped = members.flatMap(({ character, side = 'enemy', places, ...member }) => {
      const ids = addCharacters(
        draft,
        {
          ...character,
          name: name ?? character.name,
          sheet: refreshed(draft.state.game, character.sheet, catalogue),
        },
        {
          side,
          count: member.count * times,
          aside: aside || fights,
          hidden: hidden || fights,
          grouped: grouped || member.grouped,
          sceneId,
        },
      );
      if (places && keepsPlaces) placeTokens(draft, onMap, ids, places);
      return ids;
    });
    if (fights) burstIn(draft, dropped);
  },
} satisfies Partial<Handlers>;
