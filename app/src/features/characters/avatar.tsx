import type { Who } from '@volya/protocol';
import { labelIn } from '@volya/rules/core';
import { useWords } from '@/shell/words';
import { Monogram } from '@/ui/monogram';

export function Avatar({ who, className }: { who: Pick<Who, 'name' | 'side'>; className?: string }) {
  const { label } = useWords();
  return (
    <Monogram
      name={label(who.name)}
      seed={labelIn(who.name, 'en')}
      hostile={who.side === 'enemy'}
      className={className}
    />
  );
}
