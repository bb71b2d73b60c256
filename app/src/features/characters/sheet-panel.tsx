import { Lock } from 'lucide-react';
import { useRoom } from '@/features/live/room';
import { useFocus } from '@/features/table/focus';
import { useWords } from '@/shell/words';
import { Avatar } from './avatar';
import { GaugeRows } from './gauge-rows';
import { OpenSwitch, RemoveButton } from './gm-controls';
import { Roster } from './roster';
import { type Character, isKnown, useCharacters } from './use-characters';
import { useRolling } from './use-rolling';

function CharacterSheet({ character }: { character: Character }) {
  const { t, label } = useWords();
  const { ui, isGm } = useRoom();
  const rolling = useRolling(character);
  const { ownerName, claimable, condition, gauges } = character;
  const player = ownerName
    ? t('characters.playedBy', { name: ownerName })
    : t(claimable ? 'characters.unclaimed' : 'characters.runByGm');

  return (
    <section aria-label={t('characters.sheet')} className="flex flex-col gap-4 p-4">
      <div className="flex items-center gap-3">
        <Avatar who={character} className="size-14 text-2xl" />
        <div className="min-w-0">
          <h2 className="font-display text-2xl leading-tight font-semibold">{label(character.name)}</h2>
          <p className="text-muted">
            {player}
            {condition !== 'unhurt' && <span className="text-heart"> · {t(`conditions.${condition}`)}</span>}
          </p>
        </div>
      </div>
      {gauges && <GaugeRows characterId={character.id} gauges={gauges} />}
      {isGm && character.side === 'enemy' && <OpenSwitch character={character} />}
      {isKnown(character) ? (
        <ui.Sheet character={character} rolling={rolling} />
      ) : (
        <p className="flex items-center gap-2 text-muted">
          <Lock aria-hidden className="size-4 shrink-0" />
          {t('characters.closed')}
        </p>
      )}
      {isGm && <RemoveButton character={character} />}
    </section>
  );
}

export function SheetPanel() {
  const { t } = useWords();
  const { sheetId } = useFocus();
  const characters = useCharacters();
  const shown =
    characters.find(({ id }) => id === sheetId) ?? characters.find(({ mine }) => mine) ?? characters[0];
  return (
    <>
      <Roster selectedId={shown?.id} />
      {shown ? (
        <CharacterSheet key={shown.id} character={shown} />
      ) : (
        <p className="p-4 text-muted">{t('characters.noneYet')}</p>
      )}
    </>
  );
}
