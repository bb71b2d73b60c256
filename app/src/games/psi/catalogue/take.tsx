import { canBeCarried, stackOf } from '@volya/rules/psi/inventory';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { Plus } from 'lucide-react';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useChange } from '../../use-moves';
import { Load } from '../inventory';
import { EntryList } from './entry-list';

export function TakeDialog({ figure: { id, sheet }, onClose }: { figure: PsiFigure; onClose(): void }) {
  const { t, label } = useWords();
  const { change } = useChange<Psi>(id);
  return (
    <Dialog title={t('psi.inventory.take')} width="wide" onClose={onClose} footer={<Load sheet={sheet} />}>
      {(['weapon', 'armour', 'item'] as const).map((kind) => (
        <EntryList
          key={kind}
          kind={kind}
          only={canBeCarried}
          badgeOf={(entry) => {
            const count = stackOf(sheet, entry.id)?.count;
            return count !== undefined && t('psi.inventory.has', { count });
          }}
          buttonFor={(entry) => (
            <IconButton
              tone="plain"
              icon={Plus}
              repeats
              label={t('psi.inventory.takeNamed', { name: label(entry.name) })}
              onClick={() => change({ type: 'take', gearId: entry.id, count: 1 })}
            />
          )}
        />
      ))}
    </Dialog>
  );
}
