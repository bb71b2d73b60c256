import { isAmong } from '../log/stored-entry';
import { MAIN } from '../state/records';
import type { Reading } from '../state/state';
import { personalSection, project, type Sections, section } from '../view/section';

export const shownScene = (state: Reading<'scenes' | 'stage'>) =>
  state.scenes.get(state.stage.get(MAIN)?.sceneId ?? '');

export const sceneSections = {
  scenes: section(['scenes', 'stage'], (state, viewer) =>
    project(state.scenes, ({ id, title, text, pictureId, addedAt }) => {
      const shown = shownScene(state)?.id === id;
      // When it was prepared is the GM's business.
      return viewer.role === 'gm' || shown
        ? { id, title, text, pictureId, shown, addedAt: viewer.role === 'gm' ? addedAt : 0 }
        : null;
    }),
  ),
  handouts: personalSection(['handouts', 'recipients'], (state, viewer) =>
    project(state.handouts, ({ id, title, text, pictureId, addedAt }) => {
      const audience = state.recipients.get(id)?.audience ?? [];
      if (viewer.role === 'gm') return { id, title, text, pictureId, addedAt, audience };
      return isAmong(viewer, audience) ? { id, title, text, pictureId, addedAt: 0, audience: null } : null;
    }),
  ),
} satisfies Partial<Sections>;
