import type { Patch, RoomView, Viewer, ViewTable } from '@volya/protocol';
import { campaignSections } from '../campaign/view';
import { characterSections } from '../characters/view';
import { savedRollSections } from '../chat/saved-rolls';
import { combatSections } from '../combat/view';
import { journalSections } from '../journal/view';
import { sightSections } from '../map/sight-view';
import { mapSections } from '../map/view';
import { memberSections } from '../members/view';
import { sceneSections } from '../scenes/view';
import { TABLES } from '../state/records';
import type { RoomState } from '../state/state';
import { thingSections } from '../things/view';
import { undoSections } from '../undo/view';
import { asTable, type Built, diffTable } from './diff';
import type { Looker, Sections } from './section';

const sections: Sections = {
  ...memberSections,
  ...characterSections,
  ...savedRollSections,
  ...combatSections,
  ...campaignSections,
  ...sceneSections,
  ...mapSections,
  ...sightSections,
  ...journalSections,
  ...thingSections,
  ...undoSections,
};

type Tables = Partial<Record<ViewTable, Built>>;

const VIEW_TABLES = Object.keys(sections) as ViewTable[];

/** For each of a room's tables, those of a view that are built from it. */
const READERS = TABLES.map((source) => ({
  source,
  readers: VIEW_TABLES.filter((table) => sections[table].reads.includes(source)),
}));

/** One viewer's view, which `Views` moves on from state to state. */
export interface KeptView {
  state: RoomState | undefined;
  readonly tables: Tables;
}

/** As it stands now. Moving the view on does not change what this has returned. */
export const partOf = <Table extends ViewTable>({ tables }: KeptView, ...names: Table[]) =>
  Object.fromEntries(names.map((table) => [table, asTable(tables[table] ?? {})])) as Pick<RoomView, Table>;

export const wholeOf = (view: KeptView): RoomView => partOf(view, ...VIEW_TABLES);

/** Builds and compares one room's views. Its viewers ask in turn about the same change, so the last of each answer is kept. */
export class Views {
  /** The tables that have been built for the latest state: for its GMs, and for the rest. */
  private built: { state?: RoomState; gm: Tables; rest: Tables } = { gm: {}, rest: {} };
  private lastChange: { from?: RoomState; to?: RoomState; stale: ViewTable[] } = { stale: [] };
  private readonly lastDiffs = new Map<ViewTable, { had: Built; has: Built; patch: Patch }>();

  /** All that this viewer may know of the room. Records are built field by field, so a new field is private until a section names it. */
  open(state: RoomState, viewer: Looker): KeptView {
    const view = { state: undefined, tables: {} };
    this.advance(view, state, viewer);
    return view;
  }

  /** Brings a view up to a state, and returns what has changed in it. Only tables whose sources differ are built, unless `afresh`. */
  advance(view: KeptView, state: RoomState, viewer: Looker, afresh = false): Patch {
    const patch: Patch = [];
    if (view.state === state && !afresh) return patch;
    if (this.built.state !== state) this.built = { state, gm: {}, rest: {} };
    const shared = viewer.role === 'gm' ? this.built.gm : this.built.rest;
    for (const table of view.state && !afresh ? this.staleSince(view.state, state) : VIEW_TABLES) {
      const { build, isPersonal } = sections[table];
      const personal = isPersonal(state) || (viewer.role === 'gm' && viewer.attends !== undefined);
      const [had, has] = [view.tables[table], (!personal && shared[table]) || build(state, viewer)];
      if (!personal) shared[table] = has;
      if (had === has) continue;
      view.tables[table] = has;
      if (had) patch.push(...this.diff(table, had, has));
    }
    view.state = state;
    return patch;
  }

  private diff(table: ViewTable, had: Built, has: Built): Patch {
    const last = this.lastDiffs.get(table);
    if (last?.had === had && last.has === has) return last.patch;
    const patch = diffTable(table, had, has);
    this.lastDiffs.set(table, { had, has, patch });
    return patch;
  }

  /** The tables of a view whose sources differ between two states. */
  private staleSince(from: RoomState, to: RoomState): ViewTable[] {
    if (from.game !== to.game) return VIEW_TABLES;
    if (this.lastChange.from !== from || this.lastChange.to !== to) {
      const stale = new Set<ViewTable>();
      for (const { source, readers } of READERS)
        if (from[source] !== to[source]) for (const table of readers) stale.add(table);
      this.lastChange = { from, to, stale: VIEW_TABLES.filter((table) => stale.has(table)) };
    }
    return this.lastChange.stale;
  }
}

export const viewFor = (state: RoomState, viewer: Viewer): RoomView =>
  wholeOf(new Views().open(state, viewer));
