import { project, type Sections, section } from '../view/section';

export const undoSections = {
  steps: section(['steps'], (state, viewer) =>
    viewer.role === 'gm'
      ? project(state.steps, ({ id, place, command, marks }) => ({
          id,
          place,
          command,
          entryIds: marks.map(({ entryId }) => entryId),
          promptIds: marks.flatMap(({ promptId }) => promptId ?? []),
        }))
      : {},
  ),
} satisfies Partial<Sections>;
