import { LIMITS } from '@volya/protocol';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { arenaOf } from '../arena';
import { dropRollsOf } from '../checks/requests';
import { writeOff } from '../checks/secret-costs';
import { leaveFight } from '../combat/entering';
import type { Handlers } from '../handlers';
import { publicTextOf, requireNoSecrets } from '../journal/reading';
import { rewoven } from '../journal/reweave';
import { removeStrayTokens } from '../map/scene-parts';
import { requireOwnPicture } from '../pictures/pictures';
import { requireCharacter, requireGm, requireOwn, requirePlayable } from '../rights';
import { CHARACTER_PARTS } from '../state/records';
import { required } from '../state/state';
import { requireRoomForOwn, requireRoomInParty } from './arrival';
import { gaugesOf, isPlayers, isStatless } from './figures';
import { reveal } from './hiding';
import { rememberFriends } from './met';
import { settlePresence } from './presence';
import { mergeEdit, replaceSheet, setGauge } from './sheets';

const CHARACTER_TABLES = [
  ...CHARACTER_PARTS,
  'notes',
  'gmNotes',
  'characterRolls',
  'groups',
  'unseen',
  'anchors',
  'whereabouts',
  'sighted',
  'conditions',
  'holdings',
  'filing',
] as const;

export const characterHandlers = {
  'character.claim'(draft, { characterId }) {
    const { name } = requirePlayable(draft, characterId);
    const ownership = required(draft.state.ownership, characterId);
    if (!ownership.claimable) refuse('alreadyClaimed', { name });
    requireRoomForOwn(draft);
    draft.put('ownership', characterId, { ...ownership, memberId: draft.memberId, claimable: false });
    draft.notice('claimed', characterId);
  },

  'character.assign'(draft, { characterId, memberId, claimable }) {
    requireGm(draft);
    const { name, side } = requireCharacter(draft, characterId);
    const to = memberId === null ? null : (draft.state.members.get(memberId)?.name ?? refuse('noSuchMember'));
    const ownership = required(draft.state.ownership, characterId);
    draft.put('ownership', characterId, {
      ...ownership,
      memberId,
      claimable: claimable && memberId === null,
    });
    if (memberId !== null || claimable) {
      // Whoever a player runs is of the party, and so has no secrets from the table.
      if (isStatless(draft.state, characterId)) refuse('needsStatistics', { name });
      if (side !== 'party') requireRoomInParty(draft, 1);
      reveal(draft, [characterId]);
      draft.put('characters', characterId, {
        ...required(draft.state.characters, characterId),
        side: 'party',
      });
      settlePresence(draft);
      draft.put('visibility', characterId, { open: true, hidden: false });
    }
    draft.requireChange();
    draft.log({ kind: 'assigned', to }, [characterId]);
  },

  'character.retire'(draft, { characterId, retired }) {
    requireGm(draft);
    requireCharacter(draft, characterId);
    draft.put('ownership', characterId, { ...required(draft.state.ownership, characterId), retired });
    draft.requireChange();
    draft.notice(retired ? 'retired' : 'returned', characterId);
    if (!retired) return;
    leaveFight(draft, characterId);
    dropRollsOf(draft, characterId);
  },

  'character.remove'(draft, { characterIds }) {
    requireGm(draft);
    for (const id of characterIds) requireCharacter(draft, id);
    draft.notice('removed', ...characterIds);
    rememberFriends(draft, characterIds);
    leaveFight(draft, ...characterIds);
    for (const id of characterIds) dropRollsOf(draft, id);
    for (const table of CHARACTER_TABLES) draft.remove(table, ...characterIds);
    removeStrayTokens(draft);
  },

  'character.edit'(draft, { characterId, name, portraitId, description: typed, emblem, sheet, was }) {
    const before = requireOwn(draft, characterId);
    const { emblem: had, ...character } = before;
    if (!draft.byGm && typed) requireNoSecrets(typed);
    const description =
      typed === undefined || draft.byGm
        ? typed
        : rewoven(character.description ?? '', typed, (line) => line).trim();
    if (description && description.length > LIMITS.descriptionLength)
      refuse('tooLong', { max: LIMITS.descriptionLength });
    if (portraitId && portraitId !== character.portraitId) requireOwnPicture(draft, portraitId, 'portrait');
    draft.put('characters', characterId, {
      ...character,
      ...(name !== undefined && { name, stem: null }),
      ...(description !== undefined && { description }),
      ...(emblem !== null && (emblem ?? had) && { emblem: emblem ?? had }),
      portraitId: portraitId === undefined ? character.portraitId : portraitId,
    });
    if (sheet) {
      requireGm(draft);
      const current = required(draft.state.sheets, characterId);
      const edited = was ? mergeEdit(was, { ...was, ...sheet }, current) : { ...current, ...sheet };
      replaceSheet(draft, characterId, parseOrRefuse(draft.state.game.schemas.sheet, edited));
    }
    draft.requireChange();
    const faceOf = ({ description = '', stem: _stem, ...face }: typeof before) => [
      face,
      publicTextOf(description),
    ];
    const isOutward = !dequal(faceOf(before), faceOf(required(draft.state.characters, characterId)));
    if (!isOutward && !sheet) return;
    draft.log({ kind: 'edited' }, [characterId], { statistics: !isOutward });
  },

  'character.adjust'(draft, { characterId, gauge: gaugeId, by }) {
    requireGm(draft);
    const { name } = requireCharacter(draft, characterId);
    if (isStatless(draft.state, characterId)) refuse('needsStatistics', { name });
    const gauge = gaugesOf(draft.state, characterId).find(({ id }) => id === gaugeId);
    if (!gauge) refuse('malformed', { problem: 'gauge: this game has none of that name' });
    setGauge(draft, characterId, gauge, gauge.value + by);
    if (gaugeId === draft.state.game.spentGauge && gauge.value + by < 0) {
      draft.willMove(characterId);
      writeOff(draft, characterId, -(gauge.value + by));
    }
    draft.requireChange();
    draft.log({ kind: 'adjusted' }, [characterId], { statistics: gaugeId !== 'health' });
  },

  'character.change'(draft, { characterId, change }) {
    const { game } = draft.state;
    requireOwn(draft, characterId);
    requirePlayable(draft, characterId);
    game.change(arenaOf(draft), characterId, parseOrRefuse(game.schemas.change, change));
  },

  'character.open'(draft, { characterId, open }) {
    requireGm(draft);
    if (isPlayers(draft.state, requirePlayable(draft, characterId).id)) refuse('noChange');
    draft.put('visibility', characterId, { ...required(draft.state.visibility, characterId), open });
    draft.requireChange();
    draft.notice(open ? 'opened' : 'closed', characterId);
  },

  'character.habits'(draft, { characterId, habits }) {
    requireOwn(draft, characterId);
    draft.put('habits', characterId, parseOrRefuse(draft.state.game.schemas.habits, habits));
  },

  'character.notes'(draft, { characterId, text, secret, was }) {
    if (secret) requireGm(draft);
    requireOwn(draft, characterId);
    const table = secret ? 'gmNotes' : 'notes';
    const current = draft.state[table].get(characterId)?.text ?? '';
    if (was !== undefined && current !== was && current !== text) refuse('editedMeanwhile');
    if (text) draft.put(table, characterId, { text });
    else draft.remove(table, characterId);
  },
} satisfies Partial<Handlers>;
