import type { RoomView, Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { attempt, type Decision, draftFor } from '../attempt';
import type { Context, Draft } from '../draft';
import type { Records } from '../state/records';
import type { RoomState } from '../state/state';

export type Picture = Records['pictures'];

/** Records a picture that the server has checked and stored. Nobody else can fetch it until something shows it. */
export function addPicture(
  state: RoomState,
  picture: Omit<Picture, 'uploaderId'>,
  context: Context,
): Decision {
  return attempt(() => {
    const draft = draftFor(state, context);
    draft.put('pictures', picture.id, { ...picture, uploaderId: draft.memberId });
    return draft;
  });
}

/** Showing a picture makes it public, so a player may show only what they uploaded. */
export function requireOwnPicture(draft: Draft, id: string, kind: Picture['kind']): void {
  const picture = draft.state.pictures.get(id);
  if (picture?.kind !== kind || !(draft.byGm || picture.uploaderId === draft.memberId))
    refuse('noSuchPicture');
}

const picturesIn = (view: RoomView) => Object.values(view.characters).map(({ portraitId }) => portraitId);

/** A picture goes through the same filter as all else: it can be fetched by those whose view shows it. */
export function pictureFor(state: RoomState, viewer: Viewer, view: RoomView, id: string): Picture {
  const picture = state.pictures.get(id);
  const allowed =
    picture &&
    (viewer.role === 'gm' || picture.uploaderId === viewer.memberId || picturesIn(view).includes(id));
  return allowed ? picture : refuse('noSuchPicture');
}
