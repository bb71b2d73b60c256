import type { Newcomer } from '@volya/protocol';
import type { Problem } from '@volya/rules/core';
import { wordRefusal } from '@volya/text';
import { Check, TriangleAlert } from 'lucide-react';
import { useFight, useRoom } from '@/live/room';
import { useCatalogue } from '@/model/use-catalogue';
import { useCharacters } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';

/** `playerId` is who would play them. */
export function useBrokenLimits({ sheet, vitals, holding }: Newcomer, playerId: string | null): Problem[] {
  const fighting = idsIn(useFight());
  const isSecond = useCharacters().some(
    ({ id, ownerId, condition }) =>
      playerId !== null && ownerId === playerId && condition !== 'out' && fighting.includes(id),
  );
  const hasBelongings = playerId !== null && Boolean(holding?.coins || holding?.things.length);
  return [
    ...useRoom().game.brokenLimits(sheet, useCatalogue(), vitals),
    ...(isSecond ? [{ code: 'secondInFight' } as const] : []),
    ...(hasBelongings ? [{ code: 'hasBelongings' } as const] : []),
  ];
}

/** Which limits on a new character a sheet breaks, or that it breaks none. */
export function Limits({ broken }: { broken: Problem[] }) {
  const words = useWords();
  const lines =
    broken.length > 0 ? broken.map((problem) => wordRefusal(words, problem)) : [words.t('builder.legal')];
  const Icon = broken.length > 0 ? TriangleAlert : Check;
  return (
    <ul aria-live="polite" className="flex max-h-28 flex-col gap-0.5 overflow-y-auto text-xs">
      {lines.map((line) => (
        <li key={line} className="flex gap-1.5">
          <Icon aria-hidden className="mt-px size-3.5 shrink-0 text-accent" />
          {line}
        </li>
      ))}
    </ul>
  );
}
