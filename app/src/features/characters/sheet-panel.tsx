import type { Gauge } from '@volya/rules/core';
import { Bookmark, Lock, Pencil, Tag } from 'lucide-react';
import { type ComponentType, useEffect } from 'react';
import { Avatar } from '@/kit/avatar';
import { useGameUi } from '@/kit/game-ui';
import { Hint } from '@/kit/hint';
import { Marks } from '@/kit/marks';
import { Pausable } from '@/kit/pausable';
import { SavedRolls } from '@/kit/saved-rolls';
import { useRolling } from '@/kit/use-rolling';
import { useAttending, useHeldUp, useRoom, useView } from '@/live/room';
import { useOpenDialog } from '@/model/dialog';
import { useLayout, useSetLayout } from '@/model/layout';
import { type Character, isKnown, isPlayers, useCharacter, useOfCharacters } from '@/model/use-characters';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { ExportButtons } from './export-buttons';
import { GaugeRows } from './gauge-rows';
import { Notes } from './notes';
import { Roster } from './roster';

const SecrecySwitches = later(async () => (await import('./gm-controls')).SecrecySwitches);
const BringIn = later(async () => (await import('./gm-controls')).BringIn);
const Statistics = later(async () => (await import('./gm-controls')).Statistics);
const PageText = later(async () => (await import('@/kit/page-text')).PageText);
const GmControls = later(async () => (await import('./gm-controls')).GmControls);

function SheetHead({ character }: { character: Character }) {
  const { t, label } = useWords();
  const openDialog = useOpenDialog();
  const heldUp = useHeldUp();
  const { ownerName, claimable, retired, condition, controlled, side, away } = character;
  const name = label(character.name);
  const player = ownerName
    ? t('characters.playedBy', { name: ownerName })
    : t(
        claimable ? 'characters.unclaimed' : side === 'party' ? 'characters.runByGm' : `people.sides.${side}`,
      );
  return (
    <div className="flex items-center gap-3">
      <Avatar who={character} className="size-14 text-2xl" />
      <div className="min-w-0 grow">
        <h2 className="font-display text-2xl leading-tight font-semibold">{name}</h2>
        <p className="text-muted">
          {retired ? t('characters.retired') : player}
          {away && ` · ${t('people.away')}`}
          {condition !== 'unhurt' && <span className="text-heart"> · {t(`conditions.${condition}`)}</span>}
        </p>
      </div>
      {controlled && (
        <IconButton
          icon={Pencil}
          disabled={heldUp}
          label={t('common.editNamed', { name })}
          onClick={() => openDialog({ name: 'edit', characterId: character.id })}
        />
      )}
    </div>
  );
}

interface SheetProps {
  Belongings: ComponentType<{ character: Character }>;
  GaugeHistory: ComponentType<{ characterId: string; gauges: readonly Gauge[] }>;
}

/** Or another's buttons would come under the pointer, with their name out of sight. */
const startAtTop = (sheet: HTMLElement | null) => void sheet?.closest('[data-sheets]')?.scrollTo({ top: 0 });

function CharacterSheet({ character, GaugeHistory, Belongings }: SheetProps & { character: Character }) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const ui = useGameUi();
  const heldUp = useHeldUp();
  const rolling = useRolling(character);
  const openDialog = useOpenDialog();
  const { id, gauges, controlled, description, side, statless } = character;
  const notes = useView((view) => view.notes[id]?.text ?? '');

  return (
    <section ref={startAtTop} aria-label={t('characters.sheet')} className="flex flex-col gap-4 p-4">
      <Hint about="sheet" />
      <SheetHead character={character} />
      {description && <PageText text={description} />}
      <div className="flex items-center justify-between gap-2 empty:hidden">
        <Marks character={character} />
        {controlled && !character.retired && (
          <Button
            tone="quiet"
            icon={Tag}
            disabled={heldUp}
            className="-mx-2 -my-2 shrink-0 px-2"
            onClick={() => openDialog({ name: 'conditions', characterIds: [id] })}
          >
            {t('marks.add')}
          </Button>
        )}
      </div>
      {isGm && <BringIn character={character} />}
      {gauges && (
        <div className="flex flex-col">
          <GaugeRows characterId={id} gauges={gauges} />
          <GaugeHistory characterId={id} gauges={gauges} />
        </div>
      )}
      {isGm && !isPlayers(character) && <SecrecySwitches character={character} />}
      {isKnown(character) ? (
        <Pausable>
          <ui.Checks figure={character.figure} rolling={rolling} />
          {controlled && !character.retired && (
            <div className="flex flex-wrap gap-1.5">
              <SavedRolls of={id} speaker={character} />
              <Button
                tone="quiet"
                icon={Bookmark}
                className="px-2"
                onClick={() => openDialog({ name: 'savedRolls', characterId: id })}
              >
                {t('dice.saved')}
              </Button>
            </div>
          )}
          <ui.Sheet character={character} />
        </Pausable>
      ) : statless ? (
        <Statistics characterId={id} />
      ) : (
        side === 'enemy' && (
          <p className="flex items-center gap-2 text-muted">
            <Lock aria-hidden className="size-4 shrink-0" />
            {t('characters.closed')}
          </p>
        )
      )}
      <Pausable>
        <Belongings character={character} />
      </Pausable>
      {controlled && (character.side === 'party' || notes !== '') && <Notes characterId={id} />}
      {isGm && <GmControls character={character} />}
      {controlled && isKnown(character) && (
        <div className="-mx-2 flex flex-wrap">
          <ExportButtons character={character} />
        </div>
      )}
    </section>
  );
}

/** Opens the sheet of each of the GM's own characters on its turn, unless the GM is at work in another. */
function useSheetOnTurn(): void {
  const { isGm } = useRoom();
  const setLayout = useSetLayout();
  const id = useView(({ fight, characters }) => {
    const current = characters[fight.main?.currentId ?? ''];
    return isGm && current?.ownerId === null ? current.id : null;
  });
  useEffect(() => {
    if (id && !document.activeElement?.closest('[data-sheets] section')) setLayout({ sheetId: id });
  }, [id, setLayout]);
}

export function SheetPanel(props: SheetProps) {
  const { t } = useWords();
  const sheetId = useLayout(({ sheetId }) => sheetId);
  useSheetOnTurn();
  useAttending(sheetId);
  const usual = useOfCharacters((inPlay) => (inPlay.find(({ mine }) => mine) ?? inPlay[0])?.id ?? null);
  const isOnItsWay = useView(({ directory }) => (sheetId ?? '') in directory);
  const [chosen, fallback] = [useCharacter(sheetId), useCharacter(usual)];
  const shown = chosen ?? (isOnItsWay ? undefined : fallback);
  return (
    <>
      <Roster selectedId={shown?.id} />
      {shown ? (
        <CharacterSheet key={shown.id} character={shown} {...props} />
      ) : (
        <p className="p-4 text-muted">{t(isOnItsWay ? 'common.loading' : 'characters.noneYet')}</p>
      )}
    </>
  );
}
