import type { Patch, ViewTable } from '@volya/protocol';
import { dequal } from 'dequal/lite';

type Table = Record<string, Record<string, unknown>>;

/** A table that every command changes, kept as what its records are made from. Only those that change are ever made. */
export class Listed<Source extends { id: string } = { id: string }, Shown = Table[string]> {
  constructor(
    readonly sources: readonly Source[],
    private readonly maker: { recordOf(source: Source): Shown },
  ) {}

  toTable(): Record<string, Shown> {
    return Object.fromEntries(this.sources.map((source) => [source.id, this.maker.recordOf(source)]));
  }

  /** Those that the other list does not have. */
  less({ sources }: Listed): Record<string, Shown> {
    const table: Record<string, Shown> = Object.create(null);
    let next = 0;
    for (const source of this.sources) {
      // The two lists mostly run alike.
      const place = sources[next] === source ? next : sources.indexOf(source);
      if (place === -1) table[source.id] = this.maker.recordOf(source);
      else next = place + 1;
    }
    return table;
  }
}

export type Built = Table | Listed;

export const asTable = (built: Built): Table => (built instanceof Listed ? built.toTable() : built);

export function diffTable(table: ViewTable, before: Built, after: Built): Patch {
  const [had, has] =
    before instanceof Listed && after instanceof Listed
      ? [before.less(after), after.less(before)]
      : [asTable(before), asTable(after)];
  const patch: Patch = [];
  for (const id in has) {
    const record = has[id];
    if (record && had[id] !== record && !dequal(had[id], record))
      patch.push({ op: 'put', table, id, record });
  }
  for (const id in had) if (!Object.hasOwn(has, id)) patch.push({ op: 'remove', table, id });
  return patch;
}
