import { MAIN } from '../state/records';
import type { Reading } from '../state/state';

/** Empty when there is none. */
export const shownSceneId = (state: Pick<Reading<'stage'>, 'stage'>): string =>
  state.stage.get(MAIN)?.sceneId ?? '';

export const shownScene = (state: Reading<'scenes' | 'stage'>) => state.scenes.get(shownSceneId(state));
