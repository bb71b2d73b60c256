import type { PsiEntry } from '@volya/rules/psi/gear';
import { skillRef } from '@volya/rules/psi/skills';
import { on, ranged } from '@volya/rules/psi/starter-uses';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useRoom, useView } from '@/features/live/room';
import { randomId } from '@/shell/random-id';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { EntryEditor } from './editor';
import { EntryList } from './entry-list';

function blankEntry(kind: PsiEntry['kind']): PsiEntry {
  const named = { id: randomId(), name: '' };
  switch (kind) {
    case 'weapon':
      return {
        kind,
        ...named,
        weight: 100,
        melee: false,
        damage: { min: 12, max: 17 },
        toHit: 0,
        piercing: 0,
        recharge: 0,
        skill: skillRef('shooting'),
      };
    case 'armour':
      return { kind, ...named, weight: 300, armour: 2, toDodge: 0 };
    case 'item':
      return { kind, ...named, weight: 10, use: null, usedUp: true, skill: null };
    case 'power':
      return { kind, ...named, school: 'destruction', energy: 3, use: on('enemy', ranged('damage', 9, 14)) };
  }
}

/** P28. */
export function PsiCatalogue({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { game } = useRoom().ui;
  const edits = useView((view) => view.catalogue);
  const [editing, setEditing] = useState<PsiEntry | null>(null);
  const isStarter = (id: string) => game.catalogue.some((entry) => entry.id === id);

  return (
    <Dialog title={t('catalogue.title')} width="wide" onClose={onClose}>
      <p className="text-muted">{t('psi.editor.hint')}</p>
      {(['weapon', 'armour', 'item', 'power'] as const).map((kind) => (
        <EntryList
          key={kind}
          kind={kind}
          aside={
            <Button icon={Plus} onClick={() => setEditing(blankEntry(kind))}>
              {t(`psi.editor.new.${kind}`)}
            </Button>
          }
          badgeOf={({ id }) =>
            edits[id]?.secret
              ? t('psi.editor.secretMark')
              : edits[id] && isStarter(id) && t('psi.editor.editedMark')
          }
          buttonFor={(entry) => (
            <IconButton
              icon={Pencil}
              label={t('common.editNamed', { name: label(entry.name) })}
              onClick={() => setEditing(entry)}
            />
          )}
        />
      ))}
      {editing && (
        <EntryEditor
          original={editing}
          saved={edits[editing.id]}
          isStarter={isStarter(editing.id)}
          onClose={() => setEditing(null)}
        />
      )}
    </Dialog>
  );
}
