import { type Data, type Gauge, sum } from '@volya/rules/core';
import { MAIN } from '../state/records';
import { houseOf, type Reading, required } from '../state/state';
import { gaugesOf } from './figures';

export const READ_FOR_SEEMING = ['sheets', 'vitals', 'house', 'unseen', 'revealed'] as const;
type State = Reading<(typeof READ_FOR_SEEMING)[number]>;

/** A character's secret rolls that the table has yet to learn of, oldest first. */
export function unseenRolls(state: Reading<'unseen' | 'revealed'>, id: string) {
  const revealed = state.revealed.get(MAIN)?.rollIds;
  return state.unseen.get(id)?.rolls.filter((roll) => !revealed?.includes(roll.id)) ?? [];
}

export const spentGaugeOf = (state: State, gauges: readonly Gauge[]): Gauge | undefined =>
  gauges.find((gauge) => gauge.id === state.game.spentGauge);

/** A character's vitals as the table takes them to be: as if their secret rolls had cost nothing. */
export function seemingVitals(state: State, id: string): Data {
  const vitals = required(state.vitals, id);
  const rolls = unseenRolls(state, id);
  if (rolls.length === 0) return vitals;
  const restored: Data = Object.assign({}, vitals, ...rolls.map(({ was }) => was).reverse());
  const gauge = spentGaugeOf(state, gaugesOf(state, id));
  if (!gauge) return restored;
  const value = Math.min(gauge.max, gauge.value + sum(rolls.map(({ spent }) => spent)));
  return state.game.setGauge(restored, gauge.id, value, houseOf(state));
}

/** Likewise their sheet, from which a roll may have used something up. */
export function seemingSheet(state: Reading<'sheets' | 'unseen' | 'revealed'>, id: string): Data {
  const parts = unseenRolls(state, id).flatMap(({ had }) => had ?? []);
  const sheet = required(state.sheets, id);
  return parts.length > 0 ? Object.assign({}, sheet, ...parts.reverse()) : sheet;
}

export const seemingGauges = (state: State, id: string): Gauge[] =>
  state.game.gauges({ sheet: required(state.sheets, id), vitals: seemingVitals(state, id) }, houseOf(state));
