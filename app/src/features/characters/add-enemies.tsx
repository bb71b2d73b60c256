import { MAX_NAME_LENGTH } from '@volya/rules/core';
import { useState } from 'react';
import { OtherWays } from '@/features/building/other-ways';
import { useCommand, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Avatar } from './avatar';

const COUNTS = [1, 2, 3, 5];

export function AddEnemies({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { ui } = useRoom();
  const { send, busy } = useCommand();
  const [name, setName] = useState('');

  return (
    <Dialog title={t('enemies.add')} width="wide" onClose={onClose}>
      <TextField label={t('enemies.name')} value={name} onChange={setName} maxLength={MAX_NAME_LENGTH} />
      <ul className="flex flex-col gap-2">
        {ui.game.enemyTemplates.map((template) => (
          <li key={template.id} className="flex flex-wrap items-center gap-3 rounded-xl border bg-card p-3">
            <Avatar who={{ name: template.name, side: 'enemy' }} className="size-11 text-xl" />
            <div className="flex min-w-0 grow basis-48 flex-col gap-0.5">
              <p>
                <span className="mr-2 font-display text-lg font-semibold">{label(template.name)}</span>
                <span className="text-muted">{label(template.blurb)}</span>
              </p>
              <ui.Summary sheet={template.sheet} />
            </div>
            <div className="flex gap-1.5 max-sm:w-full max-sm:*:grow">
              {COUNTS.map((count) => (
                <Button
                  key={count}
                  aria-label={t('enemies.addCount', { count, name: label(template.name) })}
                  busy={busy}
                  onClick={() =>
                    send(
                      { type: 'enemies.add', templateId: template.id, count, name: name.trim() || undefined },
                      onClose,
                    )
                  }
                >
                  +{count}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <OtherWays side="enemy" onDone={onClose} />
      <p className="text-muted">{t('enemies.closedHint')}</p>
    </Dialog>
  );
}
