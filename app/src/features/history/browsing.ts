import { useEffect } from 'react';
import { screenState } from '@/live/screen-state';
import { useOpenDialog } from '@/model/dialog';
import { useSetLayout } from '@/model/layout';

/** The log panel is showing history: from an entry, or else from the newest. */
export interface Browsing {
  entryId?: string;
  /** When a link was followed, so that the same one goes there again. */
  at?: number;
}

export interface Replayed {
  /** The entry that opens the fight or the session. */
  spanId: string;
  title: string;
}

const [useLookingBack, useSet] = screenState(() => ({
  browsing: null as Browsing | null,
  replay: null as Replayed | null,
}));

export const useBrowsing = () => useLookingBack(({ browsing }) => browsing);
export const useReplay = () => useLookingBack(({ replay }) => replay);

export function useBrowse() {
  const [set, setLayout] = [useSet(), useSetLayout()];
  return (browsing: Browsing | null) => {
    if (location.hash) history.replaceState(history.state, '', location.pathname);
    set({ browsing });
    setLayout({ tab: 'log', logFolded: false });
  };
}

/** A replay is a step in the browser's history, so that Back returns to the table. */
export function useSetReplay() {
  const [set, setLayout] = [useSet(), useSetLayout()];
  return (replay: Replayed | null) => {
    const isOpen = location.hash === '#replay';
    if (replay && !isOpen) history.pushState(history.state, '', '#replay');
    if (!replay && isOpen) history.back();
    set({ replay });
    if (replay) setLayout({ tab: 'table' });
  };
}

/** Opens the entry or the question that the address names, and leaves a replay on Back. */
export function useFollowingLinks(): void {
  const openDialog = useOpenDialog();
  const [set, setLayout] = [useSet(), useSetLayout()];
  useEffect(() => {
    function follow() {
      if (location.hash !== '#replay') set({ replay: null });
      const fragment = new URLSearchParams(location.hash.slice(1));
      const entryId = fragment.get('entry');
      // A notice names the seat too, and the door must see that first.
      if (fragment.has('as') || !(entryId || fragment.has('ask'))) return;
      // Or the same link would change nothing the next time.
      history.replaceState(history.state, '', location.pathname);
      openDialog(null);
      if (!entryId) return setLayout({ tab: 'table' });
      set({ browsing: { entryId, at: performance.now() } });
      setLayout({ tab: 'log', logFolded: false });
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [set, setLayout, openDialog]);
}
