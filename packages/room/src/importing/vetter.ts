import { LIMITS } from '@volya/protocol';
import { combatantIds, type Game, refuse } from '@volya/rules/core';
import * as z from 'zod';
import { CAPS } from '../caps';
import type { Outcome } from '../draft';
import { evolve } from '../state/evolve';
import { CHARACTER_PARTS, MAIN, recordSchemas } from '../state/records';
import { emptyRoom, fightOf, type RoomState } from '../state/state';
import { commitSchemaOf } from './stored-schemas';

/** Their records are small, or outlive what they are about. */
const BOUNDED_BY_HISTORY = [
  'recipients',
  'met',
  'filing',
  'explored',
  'doorsSeen',
  'removedLines',
  'amendments',
];
const MAX_PROBLEM_LENGTH = 120;

/** What the room's own code takes for granted, and a commit from elsewhere might break. */
function flawIn(state: RoomState, { events }: Outcome): string | null {
  if (!state.room.has(MAIN) || !state.house.has(MAIN)) return 'room';
  if (state.game.definition && !state.definition.has(MAIN)) return 'definition';
  for (const event of events) {
    if (!('table' in event)) continue;
    const { table, id } = event;
    if (event.type === 'written' && 'id' in event.record && table !== 'proposals' && event.record.id !== id)
      return `${table}.id`;
    if (event.type === 'spliced' && !recordSchemas[event.table].safeParse(state[event.table].get(id)).success)
      return table;
    // Players may take a table somewhat past its cap.
    if (!BOUNDED_BY_HISTORY.includes(table) && state[table].size > 10 * (CAPS[table] ?? LIMITS.characters))
      return table;
    const isPart = CHARACTER_PARTS.some((part) => part === table);
    if (isPart && new Set(CHARACTER_PARTS.map((part) => state[part].has(id))).size > 1) return 'characters';
  }
  const fight = fightOf(state);
  const fighting = fight ? combatantIds(fight) : [];
  if (!fighting.every((id) => state.characters.has(id)) || new Set(fighting).size < fighting.length)
    return 'fight';
  if (fight?.current && !fighting.includes(fight.current)) return 'fight.current';
  for (const prompt of state.prompts.values()) {
    const ids = [prompt.characterId, ...(prompt.kind === 'defence' ? prompt.attackerIds : [])];
    if (!ids.every((id) => state.characters.has(id))) return 'prompts';
  }
  const founders = [...state.members.values()].filter(({ founder }) => founder);
  return founders.length === 1 && founders[0]?.role === 'gm' ? null : 'members.founder';
}

/** Takes a room's commits from outside, in order, and lets through only what could have been made here. */
export class Vetter {
  state: RoomState;
  private readonly schema: z.ZodType<Outcome>;
  private readonly entryIds = new Set<string>();
  private count = 0;

  constructor(game: Game) {
    this.state = emptyRoom(game);
    this.schema = commitSchemaOf(game);
  }

  admit(commit: { events: unknown; entries: unknown }): Outcome {
    this.count++;
    const outcome = this.parse(commit);
    for (const { id, revision = false } of outcome.entries) {
      if (this.entryIds.has(id) !== revision) this.refuse('entries.id');
      this.entryIds.add(id);
    }
    if (outcome.events.length > 0 || this.count === 1) {
      this.state = evolve(this.state, outcome.events);
      const flaw = flawIn(this.state, outcome);
      if (flaw) this.refuse(flaw);
    }
    return outcome;
  }

  private parse(commit: unknown): Outcome {
    try {
      return this.schema.parse(commit);
    } catch (error) {
      if (error instanceof z.core.$ZodError) this.refuse(error.issues[0]?.path.join('.') ?? '');
      throw error;
    }
  }

  private refuse(problem: string): never {
    return refuse('fileDamaged', {
      problem: `commit ${this.count}: ${problem}`.slice(0, MAX_PROBLEM_LENGTH),
    });
  }
}
