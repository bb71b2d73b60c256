import type { Figure } from '../../core/arena';
import type { Gauge, Mark } from '../../core/gauges';
import { MAX_NAME_LENGTH, mapLabel } from '../../core/label';
import { clamp } from '../../core/numbers';
import { orFailure, type Refusal } from '../../core/refusal';
import type { GameFile, GaugeRule } from '../file/schema';
import { workOut } from '../formulas/working';
import type { Rules } from '../rules';
import type { Homebrew, Sheet, Vitals } from '../schemas';
import { Reading } from './reading';
import { byId, keyOf } from './values';

type Played = Pick<Figure<Homebrew>, 'sheet' | 'vitals'>;

/** To the room, a game's first gauge is its `health`. */
export const gaugeIdOf = (file: GameFile, gauge: GaugeRule): string =>
  gauge === file.gauges[0] ? 'health' : gauge.id === 'health' ? 'health-' : keyOf(gauge.id);

export const gaugeCalled = (file: GameFile, gaugeId: string): GaugeRule | undefined =>
  file.gauges.find((gauge) => gaugeIdOf(file, gauge) === gaugeId);

/** A gauge whose maximum cannot be worked out stays as it is, and a mark on the character says where to mend it. */
function standingOf(rules: Rules, figure: Played): { gauges: Gauge[]; marks: Mark[] } {
  const { file, out } = rules;
  const self = new Reading(rules, { sheet: figure.sheet, vitals: figure.vitals });
  const marks: Mark[] = [];
  function orElse(work: () => number, stored: unknown): number {
    const figure = orFailure(work);
    if (typeof figure === 'number') return figure;
    marks[0] ??= { kind: 'failed', name: failedName(figure), harmful: true };
    return Number(stored ?? 1);
  }
  const gauges = file.gauges.map((gauge): Gauge => {
    const stored = figure.vitals[keyOf(gauge.id)];
    return {
      id: gaugeIdOf(file, gauge),
      value: orElse(() => self.get(gauge.id), stored),
      max: orElse(() => self.get(`max_${gauge.id}`), stored),
      ...(gauge.runs !== 'down' && { startsEmpty: true }),
    };
  });
  if (out && gauges[0]) gauges[0].out = orElse(() => workOut(out, { self }), 0) > 0;
  return { gauges, marks };
}

const failedName = ({ details: { trail = '', path = '' } }: Refusal) =>
  mapLabel(typeof trail === 'number' || trail === '' ? String(path) : trail, (text) =>
    text.slice(-MAX_NAME_LENGTH).trim(),
  );

/** The room asks many times for each command, and nearly always about the same records. */
export function standingsOf(rules: Rules): (figure: Played) => ReturnType<typeof standingOf> {
  const known = new WeakMap<Vitals, { sheet: Sheet; standing: ReturnType<typeof standingOf> }>();
  return (figure) => {
    const last = known.get(figure.vitals);
    if (last?.sheet === figure.sheet) return last.standing;
    const standing = standingOf(rules, figure);
    known.set(figure.vitals, { sheet: figure.sheet, standing });
    return standing;
  };
}

/** Each gauge at its value, under its own id. */
export function levelsOf(rules: Rules, figure: Played): Vitals {
  const { gauges } = standingOf(rules, figure);
  return Object.fromEntries(rules.file.gauges.map(({ id }, place) => [keyOf(id), gauges[place]?.value ?? 0]));
}

/** With a gauge moved, as far as it goes. */
export function shifted(rules: Rules, figure: Played, id: string, by: number): Vitals {
  const gauge = byId(rules.file.gauges, id);
  if (!gauge || by === 0) return figure.vitals;
  const self = new Reading(rules, { sheet: figure.sheet, vitals: figure.vitals });
  return { ...figure.vitals, [keyOf(id)]: clamp(self.get(id) + by, 0, self.get(`max_${id}`)) };
}

/** Which way a cost moves a gauge. Rest moves it the other. */
export const costWay = (file: GameFile, id: string): number =>
  byId(file.gauges, id)?.runs === 'up' ? 1 : -1;

export function rested(rules: Rules, figure: Played, kind: string, serious: boolean): Vitals {
  const scene = {
    self: new Reading(rules, { sheet: figure.sheet, vitals: figure.vitals }),
    serious: Number(serious),
  };
  const { 'last-roll': _pushable, ...start } = figure.vitals;
  const restores = rules.rests.find(({ id }) => keyOf(id) === kind)?.restores ?? [];
  return restores.reduce<Vitals>(
    (vitals, { gauge, amount }) =>
      shifted(
        rules,
        { sheet: figure.sheet, vitals },
        gauge,
        -costWay(rules.file, gauge) * workOut(amount, scene),
      ),
    start,
  );
}

/** Once maximums have moved: a rise is gained at once, except by one who is out, and nothing stays above it. */
export function followed(rules: Rules, sheet: Sheet, earlier: Rules, was: Played): Vitals {
  const before = standingOf(earlier, was).gauges;
  const after = standingOf(rules, { sheet, vitals: was.vitals }).gauges;
  const levels = rules.file.gauges.map(({ id }, place) => {
    const { value, max, startsEmpty } = after[place] as Gauge;
    const old = before[earlier.file.gauges.findIndex((gauge) => gauge.id === id)];
    const gains = old && !startsEmpty && !(place === 0 && old.value === 0);
    return [keyOf(id), old ? Math.min(max, old.value + (gains ? Math.max(0, max - old.max) : 0)) : value];
  });
  return Object.fromEntries(levels);
}
