import type { Step } from '../state/records';
import { project, type Sections, section } from '../view/section';

const stepView = ({ id, place, command, marks }: Step) => ({
  id,
  place,
  command,
  entryIds: marks.map(({ entryId }) => entryId),
  promptIds: marks.flatMap(({ promptId }) => promptId ?? []),
});

const NO_STEPS = {};

export const undoSections = {
  // A step never changes under its id.
  steps: section(['steps'], (state, viewer, earlier) =>
    viewer.role === 'gm'
      ? project(state.steps, (step, id) => earlier?.steps[id] ?? stepView(step))
      : NO_STEPS,
  ),
} satisfies Partial<Sections>;
