import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import type { Character } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Chip } from '@/ui/choice';

/** Some of a list that may change meanwhile. Whoever has not been ticked or unticked goes by `usually`. */
export function useChosen<Each extends Character>(characters: Each[], usually: (character: Each) => boolean) {
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const chosen = characters.filter((character) => ticked[character.id] ?? usually(character));
  const ids = chosen.map(({ id }) => id);
  return {
    characters,
    chosen,
    ids,
    has: (id: string) => ids.includes(id),
    set: (id: string, on: boolean) => setTicked((sofar) => ({ ...sofar, [id]: on })),
  };
}

interface ChooseProps {
  label: string;
  hideLabel?: boolean;
  choice: Pick<ReturnType<typeof useChosen>, 'characters' | 'has' | 'set'>;
  /** What to say when there is nobody to choose. */
  empty?: string;
  /** On a phone the row scrolls, which leaves the map its room. */
  inOneRow?: boolean;
}

export function ChooseCharacters({
  label: legend,
  hideLabel,
  choice: { characters, has, set },
  empty,
  inOneRow,
}: ChooseProps) {
  const { t, label } = useWords();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'caption mb-1.5'}>{legend}</legend>
      <div
        className={clsx(
          'flex gap-1.5',
          inOneRow ? '-m-1 p-1 max-lg:overflow-x-auto max-lg:*:shrink-0 lg:flex-wrap' : 'flex-wrap',
        )}
      >
        {characters.map(({ id, name, hidden }) => (
          <Chip key={id} checked={has(id)} onChange={(on) => set(id, on)}>
            {label(name)}
            {hidden && <EyeOff aria-hidden className="size-3.5" />}
          </Chip>
        ))}
        {characters.length === 0 && <p className="text-muted">{empty ?? t('rest.nobody')}</p>}
      </div>
    </fieldset>
  );
}
