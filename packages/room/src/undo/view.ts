import type { StepView } from '@volya/protocol';
import type { Label } from '@volya/rules/core';
import { TABLES } from '../state/records';
import { Listed } from '../view/diff';
import { personalSection, type Sections } from '../view/section';
import { stepsWithinReach } from './reach';
import type { Change, Step } from './step';

interface Named {
  name?: Label;
  title?: Label;
  character?: { name: Label };
  characterId?: string;
  sceneId?: string;
}

const OF_A_CHARACTER = ['characters', 'notes', 'gmNotes', 'holdings', 'visibility'];

/** What a step was about, by the first record that it wrote. */
function subjectOf(changes: Change[]): StepView['subject'] {
  const first = changes.find(({ table }) => table !== 'pictures' && table !== 'stage');
  if (!first) return null;
  const { name, title, character, characterId, sceneId }: Named = first.after ?? first.before ?? {};
  return {
    name: name ?? title ?? character?.name ?? null,
    characterId: OF_A_CHARACTER.includes(first.table) ? first.id : (characterId ?? null),
    sceneId: first.table === 'maps' ? first.id : (sceneId ?? null),
    count: changes.filter(({ table }) => table === first.table).length,
  };
}

const recordOf = ({ id, place, command, by, own, logged, changes }: Step): StepView => ({
  id,
  place,
  command,
  by,
  own,
  subject: own || logged.length === 0 ? subjectOf(changes) : null,
  entryIds: logged.flatMap(({ entryId, revealed }) => (revealed ? [] : entryId)),
  promptIds: logged.flatMap(({ promptId }) => promptId ?? []),
});

const NO_STEPS = new Listed([], { recordOf });

const stepsSection = (undone: boolean) =>
  personalSection(TABLES, (state, viewer) => {
    const steps = stepsWithinReach(state, viewer, undone);
    return steps.length === 0 ? NO_STEPS : new Listed(steps.toReversed(), { recordOf });
  });

export const undoSections = {
  steps: stepsSection(false),
  undone: stepsSection(true),
} satisfies Partial<Sections>;
