import { useGameUi } from '@/kit/game-ui';
import { useRoom } from '@/live/room';
import { preferences } from '@/shell/preferences';
import { useStored } from '@/shell/stored';
import { useWords } from '@/shell/words';
import { Checkbox } from '@/ui/choice';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/section';
import { SHORTCUTS } from './shortcuts';

function Keys({ title, rows }: { title: string; rows: [key: string, action: string | undefined][] }) {
  return (
    <Section title={title}>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1.5">
        {rows.map(([key, action]) => (
          <div key={key} className="contents">
            <dt className="min-w-16">
              <kbd className="rounded-md border border-edge bg-card px-1.5 py-0.5 font-sans font-semibold">
                {key}
              </kbd>
            </dt>
            <dd className="normal-nums">{action}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  const { t, find } = useWords();
  const { isGm } = useRoom();
  const ofGame: readonly string[] = useGameUi().shortcuts;
  const shown = Object.entries(SHORTCUTS).flatMap(([name, shortcut]) =>
    (isGm || !('gm' in shortcut)) && (!('ofGame' in shortcut) || ofGame.includes(name)) ? shortcut : [],
  );
  return (
    <Dialog title={t('help.shortcuts.title')} onClose={onClose}>
      <Keys
        title={t('menu.table')}
        rows={[
          ...shown.map(({ key, label }): [string, string | undefined] => [key.toUpperCase(), find(label)]),
          ['?', t('help.shortcuts.list')],
        ]}
      />
      <Keys
        title={t('map.title')}
        rows={[
          ['← ↑ → ↓', t('help.shortcuts.step')],
          ['+ −', t('help.shortcuts.zoom')],
          ['Delete', t('map.takeOff')],
          ['Ctrl+Z', t('help.shortcuts.takeBack')],
          ['Ctrl+Y', t('undo.redo')],
        ]}
      />
      <Checkbox checked={useStored(preferences.shortcuts)} onChange={preferences.shortcuts.set}>
        {t('help.shortcuts.enabled')}
      </Checkbox>
    </Dialog>
  );
}
