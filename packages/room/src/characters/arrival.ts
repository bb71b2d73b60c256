import { LIMITS, type Newcomer } from '@volya/protocol';
import { type Label, refuse, type Side, type Template } from '@volya/rules/core';
import { enterFight } from '../combat/entering';
import type { Draft } from '../draft';
import type { Records } from '../state/records';
import { fightOf, houseOf } from '../state/state';
import { allCharacters, gaugesOf, visibleNames } from './figures';
import { distinctNames, lettered } from './names';
import { setGauge } from './sheets';

interface Placing {
  side: Side;
  count?: number;
  templateId?: string;
  /** With none the GM runs them, and a player may claim one of the party. */
  ownerId?: string | null;
  open?: boolean;
  hidden?: boolean;
  /** They share one place in the order. */
  grouped?: boolean;
  /** They stay out of a fight that is running. */
  aside?: boolean;
}

export const findTemplate = (templates: readonly Template[], id: string): Template =>
  templates.find((template) => template.id === id) ?? refuse('noSuchTemplate');

function putCharacter(draft: Draft, name: Label, newcomer: Newcomer, placing: Placing): string {
  const { side, templateId = null, ownerId = null, open = side === 'party', hidden = false } = placing;
  const { notes, portraitId = null, gauges = {} } = newcomer;
  // A template or a file holds things as they were elsewhere, and this room's catalogue has the last word.
  const { game, catalogue } = draft.state;
  const sheet = [...catalogue.values()].reduce(
    (sofar, { entry }) => game.refresh?.(sofar, entry) ?? sofar,
    newcomer.sheet,
  );
  const { vitals, habits } = draft.state.game.fresh(sheet, houseOf(draft.state));
  const id = draft.context.newId();
  const rank = (allCharacters(draft.state).at(-1)?.rank ?? 0) + 1;
  const ownership: Records['ownership'] = {
    memberId: ownerId,
    claimable: ownerId === null && side === 'party',
    retired: false,
  };

  draft.put('characters', id, {
    id,
    name,
    stem: hidden ? newcomer.name : null,
    side,
    templateId,
    portraitId,
    addedAt: draft.context.now,
    rank,
  });
  draft.put('ownership', id, ownership);
  draft.put('visibility', id, { open, hidden });
  draft.put('sheets', id, sheet);
  draft.put('vitals', id, vitals);
  draft.put('habits', id, newcomer.habits ?? habits);
  if (notes) draft.put('notes', id, { text: notes });
  for (const gauge of gaugesOf(draft.state, id)) setGauge(draft, id, gauge, gauges[gauge.id] ?? gauge.value);
  return id;
}

/** Brings characters into the room, and into the fight if one is running. */
export function addCharacters(draft: Draft, newcomer: Newcomer, placing: Placing): string[] {
  const { count = 1, hidden, grouped } = placing;
  const party = [...draft.state.characters.values()].filter(({ side }) => side === 'party');
  if (placing.side === 'party' && party.length + count > LIMITS.party)
    refuse('listFull', { max: LIMITS.party });
  const names = hidden
    ? distinctNames(
        newcomer.name,
        count,
        allCharacters(draft.state).map(({ name }) => name),
        lettered,
      )
    : distinctNames(newcomer.name, count, visibleNames(draft.state));
  const ids = names.map((name) => putCharacter(draft, name, newcomer, placing));
  const groupId = grouped && count > 1 ? draft.context.newId() : null;
  if (groupId) for (const id of ids) draft.put('groups', id, { groupId });
  draft.notice(placing.ownerId === draft.memberId ? 'claimed' : 'arrived', ...ids);
  if (fightOf(draft.state) && !placing.aside) enterFight(draft, ids);
  return ids;
}

/** Who plays a character that the caller brings in. */
export const bringerOf = (draft: Draft): string | null => (draft.byGm ? null : draft.memberId);

export function addReadyCharacter(draft: Draft, templateId: string): void {
  const { name, sheet } = findTemplate(draft.state.game.readyCharacters, templateId);
  addCharacters(draft, { name, sheet }, { side: 'party', templateId, ownerId: bringerOf(draft) });
}
