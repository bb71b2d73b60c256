import { LIMITS, type Viewer } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { type Decision, decideAside } from '../attempt';
import { isHidden } from '../characters/figures';
import type { Context, Draft } from '../draft';
import { digestOf, handedOut } from '../journal/reading';
import { type Audience, isAmong } from '../log/stored-entry';
import { requireGm } from '../rights';
import { shownScene } from '../scenes/shown';
import type { Records } from '../state/records';
import type { RoomState } from '../state/state';

type Picture = Records['pictures'];
export type NewPicture = Omit<Picture, 'uploaderId' | 'shownTo'>;

export function putPicture(draft: Draft, picture: NewPicture): void {
  if (picture.kind === 'map' || picture.kind === 'sound') requireGm(draft);
  const own = [...draft.state.pictures.values()].filter(({ uploaderId }) => uploaderId === draft.memberId);
  if (!draft.byGm && own.length >= LIMITS.picturesEach)
    refuse('listFull', { list: 'ownPictures', max: LIMITS.picturesEach });
  draft.put('pictures', picture.id, { ...picture, uploaderId: draft.memberId, shownTo: [draft.memberId] });
}

/** Records a picture that the server has checked and stored. Nobody else can fetch it until something shows it. */
export const addPicture = (state: RoomState, picture: NewPicture, context: Context): Decision =>
  decideAside(state, context, (draft) => putPicture(draft, picture));

/** Showing a picture makes it public, so a player may show only what they uploaded. */
export function requireOwnPicture(draft: Draft, id: string, kind: Picture['kind']): void {
  const picture = draft.state.pictures.get(id);
  if (picture?.kind !== kind || !(draft.byGm || picture.uploaderId === draft.memberId))
    refuse('noSuchPicture');
}

export const joinAudiences = (a: Audience, b: Audience): Audience =>
  a === 'all' || b === 'all' ? 'all' : [...new Set([...a, ...b])];

/** Those who are still being shown it get it again when the command is done. */
export function takeBackPicture(draft: Draft, id: string): void {
  const picture = draft.state.pictures.get(id);
  if (picture) draft.put('pictures', id, { ...picture, shownTo: [picture.uploaderId] });
}

/** Whoever has been shown a picture may fetch it until it is taken back: their log and their replay still hold it. */
export function grantShownPictures(draft: Draft): void {
  const { state, base } = draft;
  const sources = ['characters', 'visibility', 'scenes', 'stage', 'handouts', 'recipients'] as const;
  if (state.pictures.size === 0 || sources.every((table) => state[table] === base[table])) return;
  const grant = (id: string | null | undefined, audience: Audience) => {
    const picture = draft.state.pictures.get(id ?? '');
    if (picture)
      draft.put('pictures', picture.id, { ...picture, shownTo: joinAudiences(picture.shownTo, audience) });
  };
  for (const { id, portraitId } of state.characters.values())
    if (!isHidden(state, id)) grant(portraitId, 'all');
  for (const page of state.handouts.values()) {
    const audience = handedOut(state, page.id)?.audience ?? [];
    if (audience.length > 0 || page.authorId)
      for (const id of digestOf(page).pictureIds)
        grant(id, joinAudiences(audience, page.authorId ? [page.authorId] : []));
  }
  const scene = shownScene(state);
  for (const id of scene ? digestOf(scene).pictureIds : []) grant(id, 'all');
}

/** Of a map's picture, only a GM may have the stored bytes. The rest go by `mapPictureFor`. */
export function pictureFor(state: RoomState, viewer: Viewer, id: string): Picture {
  const picture = state.pictures.get(id);
  // No log or replay plays a sound, so it is theirs only while it is on the table.
  const isTheirs =
    picture?.kind === 'sound'
      ? viewer.role === 'gm' || state.sounds.get(shownScene(state)?.id ?? '')?.soundId === id
      : picture && (picture.kind === 'map' ? viewer.role === 'gm' : isAmong(viewer, picture.shownTo));
  return picture && isTheirs ? picture : refuse('noSuchPicture');
}
