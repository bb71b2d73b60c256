import { STASH } from '@volya/protocol';
import { useCommand } from '@/live/room';
import type { Character } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { ActionSelect } from '@/ui/choice';

interface GiveSelectProps {
  label: string;
  others: readonly Pick<Character, 'id' | 'name'>[];
  fromId: string;
  thingId: string;
  count: number;
}

/** Hands gear from a sheet to the stash, or to someone else. */
export function GiveSelect({ label, others, ...moved }: GiveSelectProps) {
  const words = useWords();
  const { send } = useCommand();
  return (
    <ActionSelect
      label={label}
      className="basis-36"
      options={[
        { value: STASH, label: words.t('things.stash') },
        ...others.map(({ id, name }) => ({ value: id, label: words.label(name) })),
      ]}
      onChoose={(toId) => send({ type: 'thing.move', toId, ...moved })}
    />
  );
}
