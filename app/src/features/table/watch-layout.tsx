import { Avatar } from '@/features/characters/avatar';
import { Gauges } from '@/features/characters/gauges';
import { HealthFlash } from '@/features/characters/health-flash';
import { Marks } from '@/features/characters/marks';
import { useCharacters } from '@/features/characters/use-characters';
import { TurnOrder } from '@/features/combat/turn-order';
import { TurnStatus } from '@/features/combat/turn-strip';
import { useFight } from '@/features/live/room';
import { LogPanel } from '@/features/log/log-panel';
import { useWords } from '@/shell/words';

function Party() {
  const { t, label } = useWords();
  const party = useCharacters().filter(({ side }) => side === 'party');
  return (
    <section aria-label={t('characters.party')} className="flex flex-col gap-2">
      <h2 className="caption max-lg:sr-only">{t('characters.party')}</h2>
      {party.length === 0 && <p className="text-muted">{t('stage.noParty')}</p>}
      <ul className="grid grid-cols-3 gap-2 lg:grid-cols-1">
        {party.map((character) => (
          <li
            key={character.id}
            aria-label={label(character.name)}
            className="relative flex items-center gap-3 rounded-xl border bg-card px-2 py-1.5 lg:p-3"
          >
            <Avatar who={character} className="size-12 text-2xl max-lg:hidden" />
            <div className="min-w-0 grow">
              <p className="truncate font-display text-base font-semibold lg:text-lg">
                {label(character.name)}
                <span className="ml-2 font-sans text-xs font-normal text-muted max-lg:hidden">
                  {character.ownerName}
                </span>
              </p>
              <Gauges character={character} size="size-3.5 lg:size-4" />
              <Marks character={character} />
            </div>
            <HealthFlash character={character} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A spectator's page: the log as the main column, with the order and the party beside it. */
export function WatchLayout() {
  const fight = useFight();
  return (
    <main className="lamplit grid min-h-0 grow grid-cols-1 grid-rows-[auto_auto_minmax(0,1fr)] justify-center lg:grid-cols-[minmax(14rem,17rem)_minmax(0,42rem)_minmax(14rem,18rem)] lg:grid-rows-1">
      <div className="flex min-h-0 flex-col gap-1 pt-2 lg:gap-3 lg:p-4">
        <TurnStatus className="items-baseline max-lg:px-3 lg:flex-col" />
        {fight && <TurnOrder flashes className="overflow-auto max-lg:px-3 max-lg:py-1 lg:flex-col" />}
      </div>
      <div className="px-3 py-2 lg:order-last lg:overflow-y-auto lg:p-4">
        <Party />
      </div>
      <div className="flex min-h-0 flex-col bg-panel max-lg:border-t lg:border-x">
        <LogPanel />
      </div>
    </main>
  );
}
