import { clamp, refuse } from '@volya/rules/core';
import { leaveFight } from '../combat/entering';
import type { Handlers } from '../handlers';
import { parseOrRefuse } from '../parse';
import { requireCharacter, requireGm, requireOwn } from '../rights';
import { required } from '../state/state';
import { addEnemies, addReadyCharacter, findTemplate } from './arrival';
import { gaugesOf } from './figures';

const CHARACTER_TABLES = ['characters', 'ownership', 'visibility', 'sheets', 'vitals', 'habits'] as const;

export const characterHandlers = {
  'character.pick': (draft, { templateId }) => addReadyCharacter(draft, templateId),

  'character.claim'(draft, { characterId }) {
    const { name } = requireCharacter(draft, characterId);
    if (!required(draft.state.ownership, characterId).claimable) refuse('alreadyClaimed', { name });
    draft.put('ownership', characterId, { memberId: draft.memberId, claimable: false });
    draft.notice('claimed', characterId);
  },

  'enemies.add'(draft, { templateId, count, name }) {
    requireGm(draft);
    const template = findTemplate(draft.state.game.enemyTemplates, templateId);
    addEnemies(draft, name ?? template.name, template.sheet, count, { open: false });
  },

  'character.remove'(draft, { characterIds }) {
    requireGm(draft);
    for (const id of characterIds) requireCharacter(draft, id);
    draft.notice('removed', ...characterIds);
    for (const id of characterIds) leaveFight(draft, id);
    for (const id of characterIds) for (const table of CHARACTER_TABLES) draft.remove(table, id);
  },

  'character.adjust'(draft, { characterId, gauge: gaugeId, by }) {
    requireGm(draft);
    requireCharacter(draft, characterId);
    const gauge = gaugesOf(draft.state, characterId).find(({ id }) => id === gaugeId);
    if (!gauge) refuse('malformed', { problem: 'gauge: this game has none of that name' });
    const value = clamp(gauge.value + by, 0, gauge.max);
    if (value === gauge.value) refuse('noChange');
    const vitals = required(draft.state.vitals, characterId);
    draft.put('vitals', characterId, draft.state.game.setGauge(vitals, gaugeId, value));
    draft.notice('adjusted', characterId);
  },

  'character.open'(draft, { characterId, open }) {
    requireGm(draft);
    const { side } = requireCharacter(draft, characterId);
    const visibility = required(draft.state.visibility, characterId);
    if (side === 'party' || visibility.open === open) refuse('noChange');
    draft.put('visibility', characterId, { ...visibility, open });
    draft.notice(open ? 'opened' : 'closed', characterId);
  },

  'character.habits'(draft, { characterId, habits }) {
    requireOwn(draft, characterId);
    draft.put('habits', characterId, parseOrRefuse(draft.state.game.schemas.habits, habits));
  },
} satisfies Partial<Handlers>;
