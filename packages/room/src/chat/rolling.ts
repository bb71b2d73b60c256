import type { EntryBody, Secrecy } from '@volya/protocol';
import type { Values } from '@volya/rules/core';
import { refuse } from '@volya/rules/core';
import { problemOf } from '@volya/rules/notation/refusals';
import { rollNotation } from '@volya/rules/notation/roll';
import type { NotationRefusal } from '@volya/rules/notation/syntax';
import { figureOf, isClosed, isHidden, isRetired, isStatless } from '../characters/figures';
import type { Draft } from '../draft';
import { formsOf } from '../log/redact';
import { GM_ONLY } from '../log/stored-entry';
import { houseOf } from '../state/state';
import { requireOpenWords } from './open-words';

/** What a formula may read of a character whom the caller acts for: only what their sheet would show the caller. */
export function valuesOf({ state, byGm }: Draft, id: string | undefined): Values {
  if (id === undefined || isStatless(state, id) || (!byGm && isClosed(state, id))) return {};
  return state.game.values?.(figureOf(state, id), houseOf(state)) ?? {};
}

/** A player who speaks as themselves still has a sheet, if they play just one character. */
function onlyCharacterOf({ state, memberId, byGm }: Draft): string | undefined {
  const own = [...state.ownership].filter(
    ([id, each]) => each.memberId === memberId && !isRetired(state, id) && !isHidden(state, id),
  );
  return !byGm && own.length === 1 ? own[0]?.[0] : undefined;
}

export function refuseFormula(refusal: NotationRefusal, text: string, offset: number, values: Values): never {
  const { code, details } = problemOf(refusal, text, offset, values);
  refuse(code, details);
}

/** `offset` is where the formula starts in what was typed, so that an error points at the right place. */
export function roll(
  draft: Draft,
  speakerId: string | undefined,
  text: string,
  offset: number,
  { secrecy, attached }: { secrecy?: Secrecy; attached?: true } = {},
): void {
  const sheetId = speakerId ?? onlyCharacterOf(draft);
  const values = text.includes('@') ? valuesOf(draft, sheetId) : {};
  const rolled = rollNotation(text.slice(offset), draft.context.rollDie, { values });
  if (!rolled.ok) refuseFormula(rolled, text, offset, values);
  const { ok: _ok, read, comment, ...result } = rolled;
  if (!secrecy && comment) requireOpenWords(comment);
  const castId = result.values ? sheetId : speakerId;
  const body: EntryBody = {
    kind: 'dice',
    ...(castId && draft.describe([castId])),
    read,
    comment,
    result,
    ...(secrecy && { secrecy }),
    ...(attached && { attached }),
  };
  const roller = [draft.memberId];
  if (secrecy === 'blind')
    draft.logForms([
      { audience: GM_ONLY, body },
      { audience: roller, body: { ...body, result: null } },
    ]);
  else if (!secrecy && result.values) draft.logForms(formsOf(draft.state, body));
  else draft.logForms([{ audience: secrecy ? roller : 'all', body }]);
}
