import type { Side } from '@volya/rules/core';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Avatar } from './avatar';
import { useCharacters } from './use-characters';

function RosterRow({ side, selectedId }: { side: Side; selectedId: string | undefined }) {
  const { t, label } = useWords();
  const { isGm } = useRoom();
  const { showSheet, openDialog } = useFocus();
  const characters = useCharacters().filter((character) => character.side === side);
  const canAdd = isGm || side === 'party';
  if (characters.length === 0 && !canAdd) return null;

  return (
    <div>
      <h2 className="caption">{t(`characters.${side}`)}</h2>
      <div className="mt-1 -ml-0.5 flex flex-wrap items-center gap-0.5">
        {characters.map((character) => (
          <button
            key={character.id}
            type="button"
            title={label(character.name)}
            aria-label={label(character.name)}
            aria-pressed={character.id === selectedId}
            onClick={() => showSheet(character.id)}
            className={clsx(
              'grid size-11 place-items-center border-2',
              side === 'party' ? 'rounded-full' : 'rounded-[30%]',
              character.id === selectedId ? 'border-accent' : 'border-transparent hover:border-edge',
              character.condition === 'out' && '*:opacity-50 *:grayscale',
            )}
          >
            <Avatar who={character} className="size-9 text-sm" />
          </button>
        ))}
        {canAdd && (
          <IconButton
            icon={Plus}
            label={t(side === 'enemy' ? 'enemies.add' : isGm ? 'pick.forGm' : 'pick.open')}
            className="ml-1 border border-dashed border-edge"
            onClick={() => openDialog(side === 'enemy' ? 'enemies' : 'picker')}
          />
        )}
      </div>
    </div>
  );
}

export function Roster({ selectedId }: { selectedId: string | undefined }) {
  const { t } = useWords();
  return (
    <nav aria-label={t('characters.roster')} className="flex flex-wrap gap-x-5 gap-y-2 border-b px-4 py-3">
      <RosterRow side="party" selectedId={selectedId} />
      <RosterRow side="enemy" selectedId={selectedId} />
    </nav>
  );
}
