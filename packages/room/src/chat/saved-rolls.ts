import { type KeptRoll, LIMITS } from '@volya/protocol';
import { foldText, type Game, refuse, type Values } from '@volya/rules/core';
import { formatFormula } from '@volya/rules/notation/format';
import { parseNotation } from '@volya/rules/notation/parse';
import { readFormula, rollNotation } from '@volya/rules/notation/roll';
import { type NotationRefusal, orRefusal } from '@volya/rules/notation/syntax';
import { isGmOrOwner } from '../characters/figures';
import { sees } from '../characters/view';
import type { Draft } from '../draft';
import type { Handlers } from '../handlers';
import { requireOwn } from '../rights';
import { personalSection, project, type Sections } from '../view/section';
import { asKept, asSpeltNow } from './kept-rolls';
import { refuseFormula, valuesOf } from './rolling';

function keeperOf(draft: Draft, characterId: string | undefined) {
  if (characterId !== undefined) requireOwn(draft, characterId);
  const [table, id] = [
    characterId === undefined ? 'memberRolls' : 'characterRolls',
    characterId ?? draft.memberId,
  ] as const;
  return { table, id, rolls: draft.state[table].get(id)?.rolls ?? [] };
}

/** What is wrong with a formula however its dice fall, going by a few throws whose faces run in order. */
function certainFault(text: string, values: Values): NotationRefusal | undefined {
  const throws = [0, 1, 2].map((face) => rollNotation(text, (sides) => 1 + (face++ % sides), { values }));
  return throws.every((each) => !each.ok) ? throws[0] : undefined;
}

export const savedRollHandlers = {
  /** It is kept as it was read. A member's may be rolled as anyone, so only a character's names are checked. */
  'roll.save'(draft, { name, formula: text, characterId, replaces }) {
    const { table, id, rolls } = keeperOf(draft, characterId);
    const values = valuesOf(draft, characterId);
    const read = orRefusal(() => ({
      ok: true as const,
      ...(characterId === undefined ? parseNotation(text) : readFormula(text, { values })),
    }));
    if (!read.ok) refuseFormula(read, text, 0, values);
    const fault = (characterId !== undefined || !text.includes('@')) && certainFault(text, values);
    if (fault) refuseFormula(fault, text, 0, values);
    const formula = formatFormula(read.formula);
    if (formula.length > LIMITS.savedRollLength) refuse('dice.tooLong');
    const place = rolls.findIndex((each) => each.name === replaces);
    if (rolls.some((each, index) => index !== place && foldText(each.name) === foldText(name)))
      refuse('dice.nameTaken', { name });
    if (place === -1 && rolls.length >= LIMITS.savedRolls)
      refuse('listFull', { list: 'savedRolls', max: LIMITS.savedRolls });
    const roll = asKept(draft.state.game, { name, formula });
    draft.put(table, id, { rolls: place === -1 ? [...rolls, roll] : rolls.with(place, roll) });
  },

  'roll.remove'(draft, { name, characterId }) {
    const { table, id, rolls } = keeperOf(draft, characterId);
    const rest = rolls.filter((each) => each.name !== name);
    if (rest.length > 0) draft.put(table, id, { rolls: rest });
    else draft.remove(table, id);
    draft.requireChange();
  },
} satisfies Partial<Handlers>;

const listOf = (game: Game, rolls: KeptRoll[]) => ({ rolls: rolls.map((roll) => asSpeltNow(game, roll)) });

export const savedRollSections = {
  characterRolls: personalSection(['characterRolls', 'ownership', 'visibility'], (state, viewer) =>
    project(state.characterRolls, ({ rolls }, id) =>
      sees(state, viewer, id) && isGmOrOwner(state, viewer, id) ? listOf(state.game, rolls) : null,
    ),
  ),
  memberRolls: personalSection(['memberRolls'], (state, viewer) =>
    project(state.memberRolls, ({ rolls }, id) =>
      id === viewer.memberId ? listOf(state.game, rolls) : null,
    ),
  ),
} satisfies Partial<Sections>;
