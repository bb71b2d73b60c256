import { parseOrRefuse, refuse } from '@volya/rules/core';
import { catalogueFor } from '../campaign/catalogue';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireOwnPicture } from '../pictures/pictures';
import { requireGm } from '../rights';
import { addCharacters, addReadyCharacter, bringerOf, findTemplate } from './arrival';

const requireProposal = (draft: Draft, id: string) => draft.state.proposals.get(id) ?? refuse('noSuchPrompt');

export const creationHandlers = {
  'character.pick': (draft, { templateId }) => addReadyCharacter(draft, templateId),

  'enemies.add'(draft, { templateId, count, hidden, grouped, aside, name }) {
    requireGm(draft);
    const template = findTemplate(draft.state.game.enemyTemplates, templateId);
    addCharacters(
      draft,
      { name: name ?? template.name, sheet: template.sheet },
      { side: 'enemy', count, hidden, grouped, aside },
    );
  },

  'character.create'(draft, { character, side, count, hidden, grouped, aside, propose }) {
    const { game } = draft.state;
    if (side === 'enemy' || count > 1) requireGm(draft);
    if (hidden && side === 'party') refuse('partyIsNeverHidden');
    if (character.portraitId) requireOwnPicture(draft, character.portraitId, 'portrait');
    const sheet = parseOrRefuse(game.schemas.sheet, character.sheet);
    const newcomer = {
      ...character,
      sheet,
      ...(character.habits && { habits: parseOrRefuse(game.schemas.habits, character.habits) }),
    };

    // The GM may accept any sheet (D3, P2).
    const [broken] = draft.byGm ? [] : game.brokenLimits(sheet, catalogueFor(draft.state, false));
    if (!broken) {
      // A sheet that was sent back and has been mended needs the GM no more.
      if (draft.state.proposals.get(draft.memberId)?.declined) draft.remove('proposals', draft.memberId);
      return void addCharacters(draft, newcomer, {
        side,
        count,
        hidden,
        grouped,
        aside,
        ownerId: bringerOf(draft),
      });
    }
    if (!propose) refuse(broken.code, broken.details);
    // One at a time for each player, so a new one is kept under the member's id and takes the old one's place.
    draft.put('proposals', draft.memberId, {
      id: draft.context.newId(),
      character: newcomer,
      declined: false,
    });
  },

  'proposal.answer'(draft, { memberId, proposalId, accept }) {
    requireGm(draft);
    const proposal = requireProposal(draft, memberId);
    if (proposal.id !== proposalId || proposal.declined) refuse('noSuchPrompt');
    // A declined one goes back to its player, who loses nothing that they typed.
    if (!accept) return draft.put('proposals', memberId, { ...proposal, declined: true });
    draft.remove('proposals', memberId);
    addCharacters(draft, proposal.character, { side: 'party', ownerId: memberId });
  },

  'proposal.withdraw'(draft) {
    requireProposal(draft, draft.memberId);
    draft.remove('proposals', draft.memberId);
  },
} satisfies Partial<Handlers>;
