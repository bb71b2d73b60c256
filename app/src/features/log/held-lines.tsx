import { Pencil, X } from 'lucide-react';
import { useLine, useLineEditor } from '@/model/use-chat-draft';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';

/** Refused lines that could not go back in the box. Editing one changes its place with what is there. */
export function HeldLines() {
  const { t } = useWords();
  const { text, to, held = [] } = useLine();
  const editLine = useLineEditor();
  return held.map((line, place) => {
    const others = held.toSpliced(place, 1);
    const name = line.text.slice(0, 40);
    return (
      <p key={place} className="flex min-w-0 items-center rounded-lg border border-heart pl-3">
        <span className="grow truncate">{t('log.refusedLine', { text: line.text })}</span>
        <IconButton
          icon={Pencil}
          label={t('common.editNamed', { name })}
          onClick={() => editLine(() => ({ ...line, held: text ? [...others, { text, to }] : others }))}
        />
        <IconButton
          icon={X}
          label={t('common.removeNamed', { name })}
          onClick={() => editLine(() => ({ held: others }))}
        />
      </p>
    );
  });
}
