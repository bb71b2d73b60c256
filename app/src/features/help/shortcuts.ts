import type { MessageKey } from '@volya/text';
import { useEffect, useEffectEvent } from 'react';
import { preferences } from '@/shell/preferences';

/** Each goes by the key's position, so it works on a Cyrillic layout, and presses the control that is marked `data-shortcut` with its name. */
export const SHORTCUTS = {
  target: { code: 'KeyT', label: 'help.shortcuts.target' },
  go: { code: 'KeyA', label: 'help.shortcuts.go' },
  will: { code: 'KeyW', label: 'help.shortcuts.will', game: 'dots' },
  means: { code: 'KeyE', label: 'help.shortcuts.means', game: 'psi' },
  pass: { code: 'KeyP', label: 'turn.pass' },
  chat: { code: 'Slash', label: 'help.shortcuts.chat' },
  history: { code: 'KeyH', label: 'history.search' },
  contents: { code: 'KeyC', label: 'contents.title' },
  map: { code: 'KeyM', label: 'help.shortcuts.map' },
  request: { code: 'KeyR', label: 'request.title', gm: true },
  skip: { code: 'KeyN', label: 'fight.skip', gm: true },
  undo: { code: 'KeyU', label: 'undo.button', gm: true },
} as const satisfies Record<string, { code: string; label: MessageKey; gm?: true; game?: string }>;

// In the action bar's lists a letter is still a shortcut, so that choosing a weapon does not end the keys' work.
const TYPED_IN =
  'textarea, select:not([data-actions] *), input:not([type=checkbox], [type=radio], [type=range])';

function press(name: string): boolean {
  // The action bar's controls come before the sheet's own.
  const within = ['go', 'will'].includes(name) ? '[data-actions] ' : '';
  const controls = [...document.querySelectorAll<HTMLElement>(`${within}[data-shortcut=${name}]`)].filter(
    (control) =>
      control.offsetParent &&
      getComputedStyle(control).visibility === 'visible' &&
      !control.closest('[inert], :disabled'),
  );
  // Of several targets, the one after the present.
  const control =
    controls[(controls.findLastIndex((each) => each.ariaPressed === 'true') + 1) % controls.length];
  control?.focus();
  control?.click();
  return control !== undefined;
}

export function useShortcuts(enabled: boolean, onHelp: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { code, key, shiftKey, target } = event;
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
    if (key === '?' || (code === 'Slash' && shiftKey)) return onHelp();
    const [name] = Object.entries(SHORTCUTS).find(([, shortcut]) => shortcut.code === code) ?? [];
    if (name && !shiftKey && press(name)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
