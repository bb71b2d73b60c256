import { wordMark } from '@volya/text';
import clsx from 'clsx';
import { useFight, useRoom } from '@/features/live/room';
import { useWords } from '@/shell/words';
import type { Character } from './use-characters';

/** What is on a character just now: effects, injuries, cover. */
export function Marks({ character: { id, marks, hidden } }: { character: Character }) {
  const words = useWords();
  const { game } = useRoom().ui;
  const surprised = useFight()?.surprised.includes(id);
  const shown = [
    ...(hidden ? [{ text: words.t('characters.hiddenMark'), harmful: false }] : []),
    ...(surprised ? [{ text: words.t('fight.surprised'), harmful: true }] : []),
    ...marks.map((mark) => ({ ...mark, text: wordMark(words, game.id, mark) })),
  ];
  if (shown.length === 0) return null;
  return (
    <span className="flex flex-wrap gap-1">
      {shown.map(({ text, harmful }, index) => (
        <span
          key={index}
          data-mark
          className={clsx(
            'max-w-full truncate rounded border px-1 text-[0.6875rem] leading-4',
            harmful ? 'border-dashed border-heart/70 text-heart' : 'border-accent/60 text-accent',
          )}
        >
          {text}
        </span>
      ))}
    </span>
  );
}
