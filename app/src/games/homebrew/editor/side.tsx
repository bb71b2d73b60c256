import type { Label } from '@volya/rules/core';
import { GAME_LIMITS } from '@volya/rules/homebrew/file/limits';
import { byId } from '@volya/rules/homebrew/sheet/values';
import { X } from 'lucide-react';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { ActionSelect } from '@/ui/choice';

interface SideProps {
  title: string;
  among: readonly { id: string; name: Label }[];
  /** One may be there several times. */
  ids: string[];
  onChange(ids: string[]): void;
}

/** Who is on one side of a fight. */
export function Side({ title, among, ids: given, onChange }: SideProps) {
  const { t, label } = useWords();
  const ids = given.filter((id) => byId(among, id));
  return (
    <fieldset className="flex min-w-0 flex-wrap items-start gap-1.5">
      <legend className="caption mb-1.5">{title}</legend>
      {ids.map((id, index) => {
        const name = label(byId(among, id)?.name ?? '');
        return (
          <Button
            key={index}
            icon={X}
            className="px-2"
            aria-label={t('common.removeNamed', { name })}
            onClick={() => onChange(ids.toSpliced(index, 1))}
          >
            {name}
          </Button>
        );
      })}
      {ids.length < GAME_LIMITS.sample && (
        <ActionSelect
          label={t('homebrew.items.add', { list: title })}
          prompt={t('homebrew.items.choose')}
          className="w-32"
          options={among.map(({ id, name }) => ({ value: id, label: label(name) }))}
          onChoose={(id) => onChange([...ids, id])}
        />
      )}
    </fieldset>
  );
}
