import { refreshed } from '@volya/rules/core';
import { Avatar } from '@/kit/avatar';
import { useGameUi } from '@/kit/game-ui';
import { useCommand, useRoom } from '@/live/room';
import { useCatalogue } from '@/model/use-catalogue';
import { useCharacters } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/section';
import { OtherWays } from './own-character';

/** The game's ready characters. One who is already at the table with no player is taken over, not copied. */
export function CharacterPicker({ onClose }: { onClose(): void }) {
  const { t, label } = useWords();
  const { isGm, game } = useRoom();
  const ui = useGameUi();
  const characters = useCharacters();
  const catalogue = useCatalogue();
  const { send, busy } = useCommand();
  const strangers = isGm
    ? []
    : characters.filter(({ claimable, templateId }) => claimable && templateId === null);

  return (
    <Dialog title={t(isGm ? 'pick.forGm' : 'pick.title')} width="wide" onClose={onClose}>
      <OtherWays side="party" onDone={onClose} />
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {game.readyCharacters.map(({ id, name, blurb, emblem, sheet }) => {
          const copies = characters.filter(({ templateId }) => templateId === id);
          const free = isGm ? undefined : copies.find(({ claimable }) => claimable);
          const owner = free ? undefined : copies.find(({ ownerName }) => ownerName)?.ownerName;
          const intent = free
            ? ({ type: 'character.claim', characterId: free.id } as const)
            : ({ type: 'character.pick', templateId: id } as const);
          return (
            <li key={id}>
              <button
                type="button"
                onClick={(event) => busy || event.detail > 1 || send(intent, onClose)}
                className="flex size-full flex-col gap-2.5 rounded-xl border bg-card p-3.5 text-left transition hover:border-accent"
              >
                <span className="flex items-center gap-3">
                  <Avatar who={{ name, emblem, side: 'party' }} className="size-12 text-2xl" />
                  <span>
                    <span className="block font-display text-xl leading-tight font-semibold">
                      {label(name)}
                    </span>
                    <span className="text-muted">{label(blurb)}</span>
                  </span>
                </span>
                <ui.Summary sheet={refreshed(game, sheet, catalogue)} />
                {copies.length > 0 && (
                  <span className="mt-auto text-xs text-accent">
                    {owner ? t('pick.takenBy', { name: owner }) : t('pick.atTheTable')}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {strangers.length > 0 && (
        <Section title={t('characters.unclaimed')}>
          <div className="flex flex-wrap gap-1.5">
            {strangers.map((character) => (
              <Button
                key={character.id}
                className="min-h-12 gap-2"
                busy={busy}
                onClick={() => send({ type: 'character.claim', characterId: character.id }, onClose)}
              >
                <Avatar who={character} />
                {label(character.name)}
              </Button>
            ))}
          </div>
        </Section>
      )}
    </Dialog>
  );
}
