import type { EntryBody, GaugeChange, Notice, Viewer } from '@volya/protocol';
import { conditionOf, type Gauge, type NoteOptions, type RollDie, refuse } from '@volya/rules/core';
import { dequal } from 'dequal/lite';
import { gaugesOf, whoIs } from './characters/figures';
import { formsOf } from './log/redact';
import type { EntryForm, StoredEntry } from './log/stored-entry';
import { evolve, type RoomEvent } from './state/evolve';
import type { Records, TableName } from './state/records';
import { type RoomState, required } from './state/state';

export interface Context {
  caller: Viewer;
  now: number;
  rollDie: RollDie;
  newId: () => string;
}

export interface Outcome {
  events: RoomEvent[];
  entries: StoredEntry[];
}

/** One command's work in progress. It reads its own writes, and is thrown away on a refusal. */
export class Draft {
  state: RoomState;
  private readonly writes = new Map<string, RoomEvent>();
  private readonly entries: StoredEntry[] = [];
  /** Gauges as they stood when last told of, for characters that have changed since. */
  private readonly untold = new Map<string, Gauge[]>();

  constructor(
    readonly base: RoomState,
    readonly context: Context,
    readonly memberId: string,
  ) {
    this.state = base;
  }

  get byGm(): boolean {
    return this.state.members.get(this.memberId)?.role === 'gm';
  }

  put<Table extends TableName>(table: Table, id: string, record: Records[Table]): void {
    if (dequal(this.state[table].get(id), record)) return;
    const movesGauges = (table === 'vitals' || table === 'sheets') && this.base.vitals.has(id);
    if (movesGauges && !this.untold.has(id)) this.untold.set(id, gaugesOf(this.state, id));
    this.write({ type: 'written', table, id, record });
  }

  remove(table: TableName, id: string): void {
    if (this.state[table].has(id)) this.write({ type: 'removed', table, id });
  }

  requireChange(): void {
    if (this.state === this.base) refuse('noChange');
  }

  /** Logs an entry about these characters, with each of their gauges that has moved since it was last told of. */
  log(body: EntryBody, castIds: readonly string[] = [], options: NoteOptions = {}): void {
    const cast = [...new Set(castIds)].map((id) => whoIs(this.state, id));
    const changes = cast.flatMap(({ id }) => this.takeChanges(id));
    const told = { ...body, ...(cast.length > 0 && { cast }), ...(changes.length > 0 && { changes }) };
    this.logForms(formsOf(this.state, told, options));
  }

  notice(kind: Notice, ...castIds: string[]): void {
    this.log({ kind }, castIds);
  }

  logForms(forms: EntryForm[]): void {
    const { name } = required(this.state.members, this.memberId);
    this.entries.push({
      id: this.context.newId(),
      at: this.context.now,
      by: { id: this.memberId, name },
      forms,
    });
  }

  finish(): Outcome {
    const events = [...this.writes.values()].filter(
      ({ table, id }) => !dequal(this.base[table].get(id), this.state[table].get(id)),
    );
    return { events, entries: this.entries };
  }

  private write(event: RoomEvent): void {
    this.writes.set(`${event.table}/${event.id}`, event);
    this.state = evolve(this.state, [event]);
  }

  private takeChanges(characterId: string): GaugeChange[] {
    const before = this.untold.get(characterId);
    if (!before) return [];
    this.untold.delete(characterId);
    return gaugesOf(this.state, characterId).flatMap((gauge) => {
      const from = before.find(({ id }) => id === gauge.id)?.value ?? 0;
      if (from === gauge.value) return [];
      const change = { characterId, gauge: gauge.id, amount: { from, to: gauge.value, max: gauge.max } };
      return [gauge.id === 'health' ? { ...change, condition: conditionOf(gauge) } : change];
    });
  }
}
