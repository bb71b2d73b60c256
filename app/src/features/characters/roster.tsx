import { SIDES } from '@volya/rules/core';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Avatar } from './avatar';
import type { Character } from './use-characters';

/** The type under which a character's id travels in a drag, to the map. */
export const DRAGGED_CHARACTER = 'application/x-volya-character';

interface RosterProps {
  characters: Character[];
  selectedId: string | undefined;
}

/** A crowd scrolls, with half a line showing as the sign of it, and does not push the sheet out of view. */
function RosterRow({
  title,
  characters,
  selectedId,
  children,
}: RosterProps & { title: string; children?: ReactNode }) {
  const { label } = useWords();
  const { showSheet } = useFocus();
  if (characters.length === 0 && !children) return null;
  return (
    <div className="max-w-full">
      <h2 className="caption">{title}</h2>
      <div className="mt-1 -ml-0.5 flex items-start">
        <div className="flex max-h-28 min-w-0 flex-wrap gap-0.5 overflow-y-auto">
          {characters.map((character) => (
            <button
              key={character.id}
              type="button"
              title={label(character.name)}
              aria-label={label(character.name)}
              aria-pressed={character.id === selectedId}
              draggable={character.controlled}
              onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_CHARACTER, character.id)}
              onClick={() => showSheet(character.id)}
              className={clsx(
                'grid size-11 shrink-0 place-items-center border-2 -outline-offset-2',
                character.side === 'party' ? 'rounded-full' : 'rounded-[30%]',
                character.id === selectedId ? 'border-accent' : 'border-transparent hover:border-edge',
                (character.condition === 'out' || character.retired) && '*:opacity-50 *:grayscale',
                character.hidden && 'border-dashed *:opacity-60',
              )}
            >
              <Avatar who={character} className="size-9 text-sm" />
            </button>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Roster({ characters, selectedId }: RosterProps) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const { openDialog } = useFocus();
  return (
    <nav aria-label={t('characters.roster')} className="flex flex-wrap gap-x-5 gap-y-2 border-b px-4 py-3">
      {SIDES.map((side) => (
        <RosterRow
          key={side}
          title={t(`characters.${side}`)}
          characters={characters.filter((each) => each.side === side && !each.retired)}
          selectedId={selectedId}
        >
          {(isGm || side === 'party') && (
            <IconButton
              icon={Plus}
              label={t(side === 'enemy' ? 'enemies.add' : 'pick.forGm')}
              className="ml-1 self-center border border-dashed border-edge"
              onClick={() => openDialog(side === 'enemy' ? 'enemies' : 'picker')}
            />
          )}
        </RosterRow>
      ))}
      <RosterRow
        title={t('characters.retired')}
        characters={characters.filter(({ retired, controlled }) => retired && controlled)}
        selectedId={selectedId}
      />
    </nav>
  );
}
