import type { Gathered } from '@volya/protocol';
import { type Data, orFailure, Refusal, sum } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { gaugesOf } from '../characters/figures';
import { seemingGauges, spentGaugeOf, unseenRolls } from '../characters/seeming';
import type { Draft } from '../draft';
import { MAIN, type Records } from '../state/records';
import { houseOf, type RoomState, required } from '../state/state';

type Unseen = Records['unseen']['rolls'];

/** More than any undo can bring back. */
const REVEALS_KEPT = 200;

const spendableOf = (state: RoomState, id: string) => spentGaugeOf(state, gaugesOf(state, id));

function putRolls(draft: Draft, id: string, rolls: Unseen): void {
  const costly = rolls.filter(
    ({ spent, was, had }) => spent > 0 || Object.keys({ ...was, ...had }).length > 0,
  );
  if (costly.length > 0) draft.put('unseen', id, { rolls: costly });
  else draft.remove('unseen', id);
}

/** The parts that differ now, as they were. */
const changedSince = (earlier: Data, now: Data): Data =>
  Object.fromEntries(Object.entries(earlier).filter(([key, value]) => !dequal(value, now[key])));

/** Keeps from the table whatever this command has taken from a character who rolled in secret. */
export function hideCost(draft: Draft, id: string, entryId: string): void {
  const { base, state } = draft;
  const [before, after] = [spendableOf(base, id), spendableOf(state, id)];
  const earlier = required(base.vitals, id);
  const levelled = after ? state.game.setGauge(earlier, after.id, after.value, houseOf(state)) : earlier;
  const was = changedSince(levelled, required(state.vitals, id));
  const had = changedSince(required(base.sheets, id), required(state.sheets, id));
  const spent = Math.max(0, (before?.value ?? 0) - (after?.value ?? 0));
  putRolls(draft, id, [
    ...unseenRolls(state, id),
    { id: draft.context.newId(), entryId, spent, was, ...(Object.keys(had).length > 0 && { had }) },
  ]);
}

/** An open roll or a new scene would have used up what a secret roll did, such as an ally's help. */
export function stopPretending(draft: Draft, ids: readonly string[]): void {
  for (const id of ids)
    if (draft.state.unseen.has(id))
      putRolls(
        draft,
        id,
        unseenRolls(draft.state, id).map(({ had: _had, ...roll }) => ({ ...roll, was: {} })),
      );
}

/** Takes an amount off what the table believes a character to have beyond the truth, the oldest first. */
export function writeOff(draft: Draft, id: string, amount: number): void {
  let left = amount;
  const lessened = unseenRolls(draft.state, id).map((roll) => {
    const part = Math.min(Math.max(left, 0), roll.spent);
    left -= part;
    return { ...roll, spent: roll.spent - part };
  });
  putRolls(draft, id, lessened);
}

/** The parts of a sheet that the table is still to see as they were, after an open change. Gear that was used up stays among the rest. */
function followingSheet({ base, state }: Draft, id: string, had: Data): Data {
  const [before, sheet] = [required(base.sheets, id), required(state.sheets, id)];
  if (Object.keys(had).every((key) => dequal(before[key], sheet[key]))) return had;
  const { of, with: withGear } = state.game.gear;
  const seeming = orFailure(() =>
    of({ ...before, ...had }).reduce((sofar, { gear, count }) => {
      const left = of(before).find((each) => each.gear.id === gear.id)?.count ?? 0;
      return count > left ? withGear(sofar, gear, count - left) : sofar;
    }, sheet),
  );
  return seeming instanceof Refusal ? {} : changedSince(seeming, sheet);
}

/** After any action: what has come back is no longer owed, and what has changed in the open is no longer pretended. */
export function settleSecretCosts(draft: Draft): void {
  for (const id of draft.state.unseen.keys()) {
    const [before, vitals] = [draft.base.vitals.get(id), draft.state.vitals.get(id)];
    if (!before || !vitals) continue;
    const rolls = unseenRolls(draft.state, id);
    const rolledNow = rolls.find(
      (roll) => !draft.base.unseen.get(id)?.rolls.some((each) => each.id === roll.id),
    );
    const holds = ([key]: [string, unknown]) => rolledNow !== undefined || dequal(before[key], vitals[key]);
    putRolls(
      draft,
      id,
      rolls.map(({ had, ...roll }) => ({
        ...roll,
        was: Object.fromEntries(Object.entries(roll.was).filter(holds)),
        ...(had && { had: rolledNow ? had : followingSheet(draft, id, had) }),
      })),
    );
    const gauge = spendableOf(draft.state, id);
    if (gauge) writeOff(draft, id, gauge.value + sum(rolls.map(({ spent }) => spent)) - gauge.max);
  }
}

/**
 * Shows the table what a request's rolls cost. Returns them with the gauges as the table now sees them fall,
 * since the true figures would tell of other secret rolls.
 */
export function revealCosts(draft: Draft, entryId: string, gathered: readonly Gathered[]): Gathered[] {
  const ids = [...draft.state.unseen.values()].flatMap(({ rolls }) =>
    rolls.flatMap((roll) => (roll.entryId === entryId ? roll.id : [])),
  );
  const earlier = draft.state.revealed.get(MAIN)?.rollIds ?? [];
  if (ids.length > 0) draft.put('revealed', MAIN, { rollIds: [...earlier, ...ids].slice(-REVEALS_KEPT) });

  const { state } = draft;
  return gathered.map((roll) => {
    const changes = roll.changes?.map((change) => {
      const { characterId, gauge, amount } = change;
      const shown = state.vitals.has(characterId) && spentGaugeOf(state, seemingGauges(state, characterId));
      if (!amount || !shown || shown.id !== gauge) return change;
      const spent = amount.from - amount.to;
      const to = Math.min(shown.value, amount.max - spent);
      return { ...change, amount: { from: to + spent, to, max: amount.max } };
    });
    return { ...roll, ...(changes && { changes }) };
  });
}
