import { screenState } from '@/live/screen-state';
import { storedList } from '@/shell/stored';

export type Tab = 'table' | 'side' | 'log';

/** What the side column can hold. */
export const SHELVES = ['sheet', 'pages', 'people', 'things'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Kept over a reload. */
export const foldedColumns = storedList<string>('folded', () => sessionStorage);

export const [useLayout, useSetLayout] = screenState(() => ({
  /** What a phone shows. */
  tab: 'table' as Tab,
  shelf: 'sheet' as Shelf,
  /** The stage shows cards, although the scene has a map. */
  prefersCards: false,
  /** On a desktop, the stage has these columns too. */
  folded: foldedColumns.get().includes('folded'),
  logFolded: foldedColumns.get().includes('logFolded'),
  /** The reader has come back to entries that they have yet to reach the end of. */
  isBehind: false,
  sheetId: undefined as string | undefined,
  /** The pages and scenes that led to the one being read, which is last. */
  trail: [] as string[],
}));

export function useShowShelf() {
  const setLayout = useSetLayout();
  return (shelf: Shelf) => setLayout({ shelf, folded: false, tab: 'side' });
}

export function useShowSheet() {
  const setLayout = useSetLayout();
  return (sheetId: string) => setLayout({ sheetId, shelf: 'sheet', folded: false, tab: 'side' });
}

/** Opens a page or a scene's text beside the table. */
export function useRead() {
  const setLayout = useSetLayout();
  return (id: string) =>
    setLayout(({ trail }) => ({
      trail: [...trail.filter((each) => each !== id), id],
      shelf: 'pages',
      folded: false,
      tab: 'side',
    }));
}
