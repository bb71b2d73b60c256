import type { Figure } from '../../core/arena';
import { clamp, sum } from '../../core/numbers';
import { GAME_LIMITS } from '../file/limits';
import type { Field, GaugeRule, SheetField } from '../file/schema';
import type { Line } from '../formulas/linker';
import { workOut } from '../formulas/working';
import type { Picked } from '../play/picks';
import type { Rules } from '../rules';
import type { Homebrew, Item, Sheet } from '../schemas';
import { byId, heldIn, keyOf } from './values';

/** All that a formula can be about. */
export interface Scene {
  self: Reading;
  target?: Reading | undefined;
  picked?: Picked;
  item?: Item | undefined;
  against?: number | undefined;
  value?: number;
  serious?: number;
  /** For a chart of odds: one term, at a value other than its own. */
  assumed?: { name: string; value: number } | undefined;
}

/** One who has no vitals yet has their gauges as they start. */
export type Readable = Pick<Figure<Homebrew>, 'sheet'> & Partial<Figure<Homebrew>>;

/** One character's figures, each worked out once. */
export class Reading {
  readonly sheet: Sheet;
  private readonly figures = new Map<string, number>();
  private withoutConditions: Reading | undefined;

  constructor(
    readonly rules: Rules,
    readonly figure: Readable,
  ) {
    this.sheet = figure.sheet;
  }

  /** By a term's stored name. */
  get(name: string): number {
    const known = this.figures.get(name) ?? this.rules.terms.get(name)?.of(this) ?? 0;
    this.figures.set(name, known);
    return known;
  }

  /** What a field of the sheet's or an item's counts as. */
  figureIn(field: Field, holder: Pick<Sheet, 'values'>): number {
    const value = heldIn(this.rules.file, field, holder);
    if (field.kind === 'choice') return byId(field.options, value)?.value ?? 0;
    return field.kind === 'link' ? this.get(String(value)) : Number(value);
  }

  /** With all that the character's conditions add. */
  field(field: SheetField): number {
    const line = this.rules.derived.get(field.id);
    const plain = line ? workOut(line, { self: this }) : this.figureIn(field, this.sheet);
    if (!this.figure.conditionIds?.length) return plain;
    const changes = this.conditions().flatMap((condition) => condition.changes);
    const changed = plain + sum(changes.map((change) => (change.field === field.id ? change.by : 0)));
    return field.kind === 'die' ? Math.max(1, changed) : changed;
  }

  conditions() {
    return this.rules.file.conditions.filter(({ id }) => this.figure.conditionIds?.includes(keyOf(id)));
  }

  /** No condition moves a maximum, or its end would cost the character what it had added. */
  maximum(gauge: GaugeRule): number {
    if (this.figure.conditionIds?.length) {
      this.withoutConditions ??= new Reading(this.rules, { ...this.figure, conditionIds: [] });
      return this.withoutConditions.get(`max_${gauge.id}`);
    }
    const max = workOut(this.rules.maximums.get(gauge.id) as Line, { self: this });
    return clamp(max, Number(gauge === this.rules.file.gauges[0]), GAME_LIMITS.figure);
  }

  level(gauge: GaugeRule): number {
    const [stored, max] = [this.figure.vitals?.[keyOf(gauge.id)], this.get(`max_${gauge.id}`)];
    return typeof stored === 'number' ? Math.min(stored, max) : gauge.runs === 'down' ? max : 0;
  }

  /** How much of a gauge can go on costs. They add to one that runs up. */
  spendable(gauge: GaugeRule): number {
    return gauge.runs === 'up' ? this.get(`max_${gauge.id}`) - this.get(gauge.id) : this.get(gauge.id);
  }
}
