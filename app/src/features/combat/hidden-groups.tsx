import { splitName } from '@volya/rules/core';
import { Eye, Swords } from 'lucide-react';
import { useCommand, useFight } from '@/live/room';
import { usePlacedIds } from '@/model/scene';
import { type Character, canPlay, useOfCharacters } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';

/** Those who were added together are one group. One that is only out of sight waits until any of it is seen. */
function groupsOf(characters: Character[], placedIds: string[], fightingIds: string[]): Character[][] {
  const bandOf = ({ sighted, addedAt }: Character) => sighted ?? addedAt;
  const waiting = characters.filter(
    ({ id, hidden, unmet, sighted, condition }) =>
      condition !== 'out' && (hidden || sighted !== undefined) && !(unmet && fightingIds.includes(id)),
  );
  const due = waiting.filter(({ id, unmet }) => !(unmet && placedIds.includes(id)));
  return [...new Set(due.map(bandOf))].map((band) => waiting.filter((each) => bandOf(each) === band));
}

/** For the GM: whoever waits unseen in the shown scene, or has just come into sight. */
export function HiddenGroups() {
  const { t, label } = useWords();
  const { send, busy } = useCommand();
  const placedIds = usePlacedIds();
  const fightingIds = idsIn(useFight());
  const groups = useOfCharacters((all) => groupsOf(all, placedIds, fightingIds));
  if (groups.length === 0) return null;
  return (
    <ul aria-label={t('characters.hidden')} className="flex shrink-0 gap-1.5 overflow-x-auto">
      {groups.map((group) => {
        const characterIds = group.map(({ id }) => id);
        const stems = [...new Set(group.map(({ name }) => splitName(label(name))[0]))].join(', ');
        const name = group.length > 1 ? `${stems} × ${group.length}` : stems;
        return (
          <li
            key={characterIds[0]}
            aria-label={name}
            className="flex shrink-0 items-center rounded-lg border border-dashed border-edge pl-2.5"
          >
            <span className="max-w-36 truncate pr-1 font-medium">{name}</span>
            {group.every(({ hidden }) => hidden) && (
              <Button
                tone="quiet"
                icon={Eye}
                className="px-2"
                busy={busy}
                onClick={() => send({ type: 'character.hide', characterIds, hidden: false })}
              >
                {t('characters.reveal')}
              </Button>
            )}
            {group.every(canPlay) && (
              <Button
                tone="quiet"
                icon={Swords}
                className="px-2"
                busy={busy}
                onClick={() => send({ type: 'character.enter', characterIds })}
              >
                {t('characters.enter')}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
