import { LIMITS, type Page, type RoomView } from '@volya/protocol';
import { isAmong } from '../log/stored-entry';
import type { Reading } from '../state/state';
import { attends, type Looker, personalSection, project, type Sections } from '../view/section';
import { folderOf, inOrder } from './folders';
import { canRead, digestOf, handedOut, pageFor, READ_FOR_PAGES, versionFor } from './reading';

/** A short text comes with a view that is not lean. Short as its reader has it, or a long secret would show. */
export function listed(
  state: Reading<(typeof READ_FOR_PAGES)[number]>,
  viewer: Looker,
  page: Page & { id: string },
) {
  const isShort = () => (viewer.role === 'gm' ? page.text : digestOf(page)).length <= LIMITS.shortText;
  const { id, title } = page;
  return {
    id,
    title,
    version: versionFor(state, viewer, page),
    ...(!viewer.attends && isShort() && { text: pageFor(state, viewer, page).text }),
  };
}

export const journalSections = {
  handouts: personalSection(READ_FOR_PAGES, (state, viewer) =>
    project(state.handouts, (page, id) => {
      if (!canRead(state, viewer, id)) return null;
      const { pictureId, addedAt, authorId, recap } = page;
      const { audience = [], writable } = handedOut(state, id) ?? {};
      const isKeeper = viewer.role === 'gm' || authorId === viewer.memberId;
      return {
        title: page.title,
        ...((viewer.role !== 'gm' || attends(viewer, id)) && { version: versionFor(state, viewer, page) }),
        ...(!viewer.attends && {
          ...listed(state, viewer, page),
          pictureId,
          addedAt: viewer.role === 'gm' ? addedAt : 0,
          audience: isKeeper ? audience : null,
        }),
        ...(isKeeper && audience.length > 0 && { audience }),
        ...(authorId && { authorId }),
        ...(writable && { writable }),
        ...(recap && { recapAt: addedAt }),
      };
    }),
  ),

  // A player gets the GM's order, and only those folders that are shared and hold something of theirs.
  folders: personalSection(['folders', 'filing', 'handouts', 'recipients', 'characters'], (state, viewer) => {
    const isGm = viewer.role === 'gm';
    const itemIds = new Map<string, string[]>();
    const file = (id: string, folderId: string) =>
      itemIds.get(folderId)?.push(id) ?? itemIds.set(folderId, [id]);
    for (const { id } of inOrder(state, state.handouts)) {
      const folderId = folderOf(state, id) ?? '';
      if (canRead(state, viewer, id))
        file(id, state.folders.get(folderId)?.shared || (isGm && folderId) ? folderId : 'pages');
    }
    if (isGm)
      for (const id of state.filing.keys()) if (state.characters.has(id)) file(id, folderOf(state, id) ?? '');
    const folders: RoomView['folders'] = Object.create(null);
    let place = 0;
    for (const { id } of inOrder(state, state.folders)) {
      const { name = null, of = 'pages', shared = false } = state.folders.get(id) ?? {};
      if (isGm || itemIds.has(id))
        folders[id] = { name, of, shared, place: ++place, itemIds: itemIds.get(id) ?? [] };
    }
    const loose = itemIds.get('pages');
    if (loose) folders.pages = { name: null, of: 'pages', shared: true, place: 0, itemIds: loose };
    return folders;
  }),

  pinned: personalSection(['pinned'], (state, viewer) =>
    project(state.pinned, ({ at, audience }) => (isAmong(viewer, audience) ? { at } : null)),
  ),
} satisfies Partial<Sections>;
