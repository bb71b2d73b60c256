import { splitName } from '@volya/rules/core';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, Layers, ListPlus, Plus, Ungroup, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/kit/avatar';
import { useCommand } from '@/live/room';
import { type Character, canPlay, useCharacters } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Name } from '@/ui/name';
import { usePlaces, useSharedPlaces } from './use-places';

function Row({
  character,
  current,
  children,
}: {
  character: Character;
  current?: boolean;
  children: ReactNode;
}) {
  const { label } = useWords();
  return (
    <li
      aria-current={current || undefined}
      className={clsx(
        'flex items-center gap-1 rounded-xl border bg-card p-1 pl-2',
        current && 'border-accent',
      )}
    >
      <Avatar who={character} className="mr-1 size-8 text-xs" />
      <Name
        className={clsx(
          'grow font-display text-base font-semibold',
          character.condition === 'out' && 'text-muted line-through',
        )}
      >
        {label(character.name)}
      </Name>
      {children}
    </li>
  );
}

function Rows({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <div>
      <h3 className="caption mb-1.5">{title}</h3>
      <ol className="flex flex-col gap-1.5">{children}</ol>
    </div>
  );
}

/** Makes one group of an enemy's namesakes in the fight, or breaks up the group that they are in. */
function GroupingButton({ character }: { character: Character }) {
  const { t, label } = useWords();
  const { send } = useCommand();
  const { groupId } = character;
  const name = label(character.name);
  const isAlike = (other: Character) =>
    groupId
      ? other.groupId === groupId
      : other.side !== 'party' &&
        other.side === character.side &&
        splitName(label(other.name))[0] === splitName(name)[0];
  const characterIds = usePlaces().flatMap((place) => (isAlike(place.character) ? place.character.id : []));
  return (
    characterIds.length > 1 && (
      <IconButton
        icon={groupId ? Ungroup : Layers}
        label={t(groupId ? 'fight.ungroup' : 'fight.group', { name })}
        onClick={() => send({ type: 'character.group', characterIds, grouped: !groupId })}
      />
    )
  );
}

export function ManageFight({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { send } = useCommand();
  const places = usePlaces();
  const order = useSharedPlaces().filter(({ unplaced }) => !unplaced);
  const unplaced = places.filter((place) => place.unplaced);
  const outside = useCharacters()
    .filter(canPlay)
    .filter(({ id }) => !places.some(({ character }) => character.id === id));

  const moveBefore = (characterId: string, index: number) =>
    send({ type: 'fight.move', characterId, beforeId: order[index]?.character.id ?? null });
  const takeOut = ({ id, name }: Character) => (
    <IconButton
      icon={X}
      label={t('fight.takeOut', { name: label(name) })}
      onClick={() => send({ type: 'fight.remove', characterId: id })}
    />
  );

  const footer = (
    <>
      {unplaced.length > 0 && (
        <Button onClick={() => send({ type: 'fight.closeOrder' })}>{t('fight.closeOrder')}</Button>
      )}
      <Button tone="danger" onClick={() => send({ type: 'fight.end' }, onClose)}>
        {t('fight.end')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('fight.manage')} onClose={onClose} footer={footer}>
      <Rows title={t('fight.order')}>
        {order.map(({ character, current }, index) => {
          const name = label(character.name);
          return (
            <Row key={character.id} character={character} current={current}>
              <GroupingButton character={character} />
              <IconButton
                icon={ArrowUp}
                label={t('fight.moveUp', { name })}
                disabled={index === 0}
                onClick={() => moveBefore(character.id, index - 1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t('fight.moveDown', { name })}
                disabled={index === order.length - 1}
                onClick={() => moveBefore(character.id, index + 2)}
              />
              {takeOut(character)}
            </Row>
          );
        })}
      </Rows>
      <Rows title={t('fight.unplaced')}>
        {unplaced.map(({ character }) => (
          <Row key={character.id} character={character}>
            <IconButton
              icon={ListPlus}
              label={t('fight.slotIn', { name: label(character.name) })}
              onClick={() => moveBefore(character.id, order.length)}
            />
            {takeOut(character)}
          </Row>
        ))}
      </Rows>
      <Rows title={t('fight.outside')}>
        {outside.map((character) => (
          <Row key={character.id} character={character}>
            <IconButton
              icon={Plus}
              label={t('fight.bringIn', { name: label(character.name) })}
              onClick={() => send({ type: 'fight.add', characterId: character.id })}
            />
          </Row>
        ))}
      </Rows>
    </Dialog>
  );
}
