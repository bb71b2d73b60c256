import type { Step } from '../state/records';
import { project, remembering, type Sections, section } from '../view/section';

const stepView = remembering(({ id, place, command, marks }: Step) => ({
  id,
  place,
  command,
  entryIds: marks.map(({ entryId }) => entryId),
  promptIds: marks.flatMap(({ promptId }) => promptId ?? []),
}));

const NO_STEPS = {};

export const undoSections = {
  steps: section(['steps'], (state, viewer) =>
    viewer.role === 'gm' ? project(state.steps, (step) => stepView(step)) : NO_STEPS,
  ),
} satisfies Partial<Sections>;
