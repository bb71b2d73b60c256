import { type Data, type Label, refuse, type Side, type Template } from '@volya/rules/core';
import { enterFight } from '../combat/entering';
import type { Draft } from '../draft';
import type { Records } from '../state/records';
import { fightOf, houseOf } from '../state/state';
import { allCharacters } from './figures';
import { distinctNames } from './names';

interface Newcomers {
  name: Label;
  count: number;
  side: Side;
  sheet: Data;
  templateId: string | null;
  ownership: Records['ownership'];
  visibility: Records['visibility'];
}

export const findTemplate = (templates: readonly Template[], id: string): Template =>
  templates.find((template) => template.id === id) ?? refuse('noSuchTemplate');

/** Brings characters into the room, and into the fight if one is running. */
export function addCharacters(draft: Draft, newcomers: Newcomers): string[] {
  const { side, sheet, templateId } = newcomers;
  const present = allCharacters(draft.state);
  const firstRank = (present.at(-1)?.rank ?? 0) + 1;
  const { vitals, habits } = draft.state.game.fresh(sheet, houseOf(draft.state));
  const taken = present.map(({ name }) => name);

  const ids = distinctNames(newcomers.name, newcomers.count, taken).map((name, index) => {
    const id = draft.context.newId();
    draft.put('characters', id, {
      id,
      name,
      side,
      templateId,
      addedAt: draft.context.now,
      rank: firstRank + index,
    });
    draft.put('ownership', id, newcomers.ownership);
    draft.put('visibility', id, newcomers.visibility);
    draft.put('sheets', id, sheet);
    draft.put('vitals', id, vitals);
    draft.put('habits', id, habits);
    return id;
  });
  draft.notice('arrived', ...ids);
  if (fightOf(draft.state)) enterFight(draft, ids);
  return ids;
}

/** A ready character whom the GM adds is left for a player to claim. */
export function addReadyCharacter(draft: Draft, templateId: string): void {
  const { name, sheet } = findTemplate(draft.state.game.readyCharacters, templateId);
  const ownership = { memberId: draft.byGm ? null : draft.memberId, claimable: draft.byGm };
  addCharacters(draft, {
    name,
    count: 1,
    side: 'party',
    sheet,
    templateId,
    ownership,
    visibility: { open: true },
  });
}

export function addEnemies(
  draft: Draft,
  name: Label,
  sheet: Data,
  count: number,
  visibility: Records['visibility'],
): void {
  const ownership = { memberId: null, claimable: false };
  addCharacters(draft, { name, count, side: 'enemy', sheet, templateId: null, ownership, visibility });
}
