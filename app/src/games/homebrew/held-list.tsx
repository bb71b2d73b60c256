import type { List } from '@volya/rules/homebrew/file/schema';
import type { Homebrew, Item } from '@volya/rules/homebrew/schemas';
import { isFree } from '@volya/rules/homebrew/sheet/changes';
import { heldOf } from '@volya/rules/homebrew/sheet/values';
import { wordItem } from '@volya/text/homebrew/fields';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { GiveSelect } from '@/kit/give-select';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { useRoom } from '@/live/room';
import { type Known, useCharacters } from '@/model/use-characters';
import { useChange } from '@/model/use-moves';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Section } from '@/ui/section';
import { FreeField } from './free-field';
import { useRules } from './parts/use-rules';

const Shop = later(async () => (await import('./shop')).Shop);

function Handling({
  characterId,
  list,
  item,
  isFirst,
}: {
  characterId: string;
  list: List;
  item: Item;
  isFirst: boolean;
}) {
  const { t } = useWords();
  const { change, busy } = useChange<Homebrew>(characterId);
  const others = useCharacters().filter(({ id }) => id !== characterId);
  const itemId = item.id;
  return (
    <>
      {list.fields.filter(isFree).map((field) => (
        <FreeField key={field.id} characterId={characterId} field={field} holder={item} />
      ))}
      <div className="flex flex-wrap gap-1.5 *:grow">
        {list.single && !isFirst && (
          <Button onClick={() => change({ type: 'use', itemId })}>{t('homebrew.items.use')}</Button>
        )}
        {list.carried && (
          <GiveSelect
            label={t('homebrew.items.give')}
            others={others}
            fromId={characterId}
            thingId={itemId}
            count={1}
          />
        )}
        <Button busy={busy} onClick={() => change({ type: 'drop', itemId })}>
          {t('homebrew.items.drop')}
        </Button>
      </div>
    </>
  );
}

/** What a character has of one list. */
export function HeldList({
  list,
  character: { figure, controlled, retired },
}: {
  list: List;
  character: Known<Homebrew>;
}) {
  const words = useWords();
  const { t, label } = words;
  const { file } = useRules();
  const { isGm } = useRoom();
  const row = useOpenRow();
  const [taking, setTaking] = useState(false);
  const held = heldOf(figure.sheet, list.id);
  const canHandle = controlled && !retired;
  const canTake = canHandle && (isGm || list.free || list.price !== '');
  if (held.length === 0 && !canTake) return null;
  return (
    <Section
      title={label(list.name)}
      aside={
        canTake && (
          <IconButton
            icon={Plus}
            className="-my-2"
            label={t('homebrew.items.add', { list: label(list.name) })}
            onClick={() => setTaking(true)}
          />
        )
      }
      hint={held.length === 0 && t('homebrew.items.none')}
    >
      <ul>
        {held.map(({ item, count }, place) => (
          <SheetRow
            key={item.id}
            name={label(item.name) + (count > 1 ? ` × ${count}` : '')}
            note={[wordItem(words, file, item), label(item.note)].filter(Boolean).join(' · ')}
            value={
              list.single &&
              place === 0 && <span className="shrink-0 text-xs text-accent">{t('homebrew.items.inUse')}</span>
            }
            {...row(item.id)}
          >
            {canHandle && <Handling characterId={figure.id} list={list} item={item} isFirst={place === 0} />}
          </SheetRow>
        ))}
      </ul>
      {taking && <Shop character={{ figure }} only={list} onClose={() => setTaking(false)} />}
    </Section>
  );
}
