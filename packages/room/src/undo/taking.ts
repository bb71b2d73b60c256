import type { Command, CommandOf } from '@volya/protocol';
import { isInSight } from '../characters/figures';
import type { Draft, Outcome } from '../draft';
import type { Records, TableName } from '../state/records';
import { sharedEnds } from '../state/splices';
import type { RoomState } from '../state/state';
import { isOpenHolder } from '../things/holdings';
import { isAsLeft } from './restoring';
import { keyOf, type Step } from './step';

/** Notes save at each pause in the typing, and a run of saves is one step, up to so many letters lost or gained. */
const A_RUN = { lost: 20, gained: 200 };

const changedIn = (base: RoomState, state: RoomState, table: TableName) =>
  state[table] === base[table]
    ? []
    : [...new Set([...state[table].keys(), ...base[table].keys()])].filter(
        (id) => state[table].get(id) !== base[table].get(id),
      );

/** Preparation is play once it changes the stage, the fight, a page's readers, a sheet, who is in sight, or what the table knows someone to hold. So is a door that a player moves. */
export function reachesIntoPlay({ base, state, byGm }: Draft): boolean {
  const changed = (table: TableName) => changedIn(base, state, table);
  return (
    (['stage', 'recipients', 'fight'] as const).some((table) => state[table] !== base[table]) ||
    (!byGm && state.doors !== base.doors) ||
    changed('sheets').some((id) => base.sheets.has(id)) ||
    changed('visibility').some((id) => isInSight(base, id) !== isInSight(state, id)) ||
    [...changed('holdings'), ...changed('piles')].some(
      (id) => isOpenHolder(base, id) || isOpenHolder(state, id),
    )
  );
}

/** The step that put the question which a command answers, if no step since has touched what it wrote. */
function questionOf({ base }: Draft, { promptId }: CommandOf<'prompt.answer'>): Step | undefined {
  const prompt = base.prompts.get(promptId);
  // Each answer to the GM's request is a step of its own.
  if (prompt?.kind === 'roll' && !prompt.free) return undefined;
  const steps = [...base.steps.values()].filter(({ own, undone }) => !own && !undone);
  const index = steps.findLastIndex(({ changes }) => changes.some(({ id }) => id === promptId));
  const written = new Set(steps[index]?.changes.map(keyOf));
  return steps.slice(index + 1).some(({ changes }) => changes.some((change) => written.has(keyOf(change))))
    ? undefined
    : steps[index];
}

function isWithinRun(was: object | undefined, text: string): boolean {
  const before = (was as Records['notes'] | undefined)?.text ?? '';
  const { head, tail } = sharedEnds(before, text);
  return before.length - head - tail <= A_RUN.lost && text.length - head - tail <= A_RUN.gained;
}

/** The run of typing that a save of notes goes on with. */
function runOf({ base, memberId }: Draft, command: CommandOf<'character.notes'>): Step | undefined {
  const table = command.secret ? 'gmNotes' : 'notes';
  const latest = [...base.steps.values()].findLast(({ by, undone }) => by === memberId && !undone);
  const [change] = latest?.command === command.type ? latest.changes : [];
  if (change?.table !== table || change.id !== command.characterId || !isAsLeft(base, change)) return;
  return [change.before, change.after].every((was) => isWithinRun(was, command.text)) ? latest : undefined;
}

/** A name or a picture that the GM puts before the table is undone in turn with whatever showed its bearer. */
function discloses({ base, state, byGm }: Draft): boolean {
  return (
    byGm &&
    (changedIn(base, state, 'characters').some(
      (id) => state.characters.get(id)?.side !== 'party' && isInSight(base, id),
    ) ||
      changedIn(base, state, 'pictures').some((id) => {
        const shownTo = state.pictures.get(id)?.shownTo ?? [];
        return shownTo === 'all' || shownTo.length > 1;
      }))
  );
}

/** A draft's outcome, as a step of play or of its member's own history. An attack and its defence make one step. */
export function asStep(draft: Draft, command: Command | { type: 'map.upload' }, own: boolean): Outcome {
  const { events, entries } = draft.finish();
  const earlier =
    command.type === 'prompt.answer'
      ? questionOf(draft, command)
      : command.type === 'character.notes'
        ? runOf(draft, command)
        : undefined;
  if (events.length + entries.length === 0) return { events, entries };
  const taken = {
    type: 'stepTaken',
    id: draft.context.newId(),
    command: command.type,
    by: draft.memberId,
    ...(own && !discloses(draft) && { own }),
    ...(draft.logged.length > 0 && { logged: draft.logged }),
    ...(earlier && { joins: earlier.id }),
  } as const;
  return { events: [taken, ...events], entries };
}
