import type { MessageKey } from '@volya/text';
import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useSetLayout } from '@/model/layout';
import { keyOf } from '@/shell/key-of';
import { preferences } from '@/shell/preferences';

/** Each presses the control that is marked `data-shortcut` with its name. */
export const SHORTCUTS = {
  target: { key: 't', label: 'help.shortcuts.target' },
  go: { key: 'a', label: 'help.shortcuts.go' },
  will: { key: 'w', label: 'help.shortcuts.will', ofGame: true },
  means: { key: 'e', label: 'help.shortcuts.means', ofGame: true },
  pass: { key: 'p', label: 'turn.pass' },
  chat: { key: '/', label: 'help.shortcuts.chat' },
  find: { key: 'f', label: 'search.title' },
  history: { key: 'h', label: 'history.search' },
  contents: { key: 'c', label: 'contents.title' },
  map: { key: 'm', label: 'help.shortcuts.map' },
  request: { key: 'r', label: 'request.title', gm: true },
  skip: { key: 'n', label: 'fight.skip', gm: true },
  undo: { key: 'u', label: 'undo.button' },
  redo: { key: 'y', label: 'undo.redo' },
} as const satisfies Record<string, { key: string; label: MessageKey; gm?: true; ofGame?: true }>;

// In the action bar's lists a letter is still a shortcut, so that choosing a weapon does not end the keys' work.
const TYPED_IN =
  'textarea, select:not([data-actions] *), input:not([type=checkbox], [type=radio], [type=range])';

const IN_THE_LOG = ['chat', 'history', 'contents'];

function press(name: string): boolean {
  // The action bar's controls come before the sheet's own.
  const within = ['go', 'will'].includes(name) ? '[data-actions] ' : '';
  const controls = [...document.querySelectorAll<HTMLElement>(`${within}[data-shortcut=${name}]`)].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert], :disabled'),
  );
  // Of several targets, the one after the present.
  const control =
    controls[(controls.findLastIndex((each) => each.ariaPressed === 'true') + 1) % controls.length];
  control?.focus();
  control?.click();
  return control !== undefined;
}

export function useShortcuts(enabled: boolean, open: (dialog: 'shortcuts' | 'search') => void): void {
  const setLayout = useSetLayout();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { code, key, shiftKey, target } = event;
    if (
      enabled &&
      (event.ctrlKey || event.metaKey) &&
      keyOf(event) === 'k' &&
      !document.querySelector('dialog[open]')
    ) {
      event.preventDefault();
      return open('search');
    }
    if (
      !enabled ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      !preferences.shortcuts.get()
    )
      return;
    if ((target instanceof Element && target.matches(TYPED_IN)) || document.querySelector('dialog[open]'))
      return;
    if (key === '?' || (code === 'Slash' && shiftKey && key === ',')) return open('shortcuts');
    const [name] = Object.entries(SHORTCUTS).find(([, shortcut]) => shortcut.key === keyOf(event)) ?? [];
    // Many layouts need Shift for the slash.
    if (!name || (shiftKey && key !== '/')) return;
    if (IN_THE_LOG.includes(name)) flushSync(() => setLayout({ logFolded: false }));
    if (press(name)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
