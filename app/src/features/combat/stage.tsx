import type { Side } from '@volya/rules/core';
import clsx from 'clsx';
import { BookOpen, MapIcon, Plus, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hint } from '@/kit/hint';
import { PageCard } from '@/kit/page-view';
import { useFight, useIsFighting, useRoom } from '@/live/room';
import { useAims, useSetAims } from '@/model/aims';
import { useOpenDialog } from '@/model/dialog';
import { useRead, useSetLayout, useShowSheet } from '@/model/layout';
import { useMapScene, useSceneInView } from '@/model/scene';
import { useCast } from '@/model/use-characters';
import { useTargeting } from '@/model/use-targeting';
import { idsIn, useActor } from '@/model/use-turn';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { CombatantCard } from './combatant-card';

function EmptySide({ side }: { side: Side }) {
  const { t } = useWords();
  const { isGm } = useRoom();

  const openDialog = useOpenDialog();
  const text =
    side === 'party'
      ? t(isGm ? 'stage.noPartyGm' : 'stage.noParty')
      : t(isGm ? 'stage.noEnemiesGm' : 'stage.noEnemies');
  return (
    <div className="flex w-full max-w-md flex-col items-center gap-3 self-center rounded-2xl border border-dashed p-4 text-center lg:p-6">
      <p className="text-muted">{text}</p>
      {isGm && (
        <div className="flex flex-wrap justify-center gap-2">
          {side === 'party' && (
            <Button icon={UserPlus} onClick={() => openDialog('invite')}>
              {t('invite.open')}
            </Button>
          )}
          <Button icon={Plus} onClick={() => openDialog(side === 'party' ? 'picker' : 'enemies')}>
            {t(side === 'party' ? 'pick.forGm' : 'enemies.add')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** With more on a side than this, its cards shrink. */
const CROWD = 6;

function SideRow({ side, className }: { side: Side; className?: string | false }) {
  const { t } = useWords();
  const showSheet = useShowSheet();
  const fight = useFight();
  const { ringedIds, canTarget, tapCard } = useTargeting();
  const setAims = useSetAims();
  const cast = useCast();
  const characters = cast.filter((character) => character.side === side);
  // A scene of talk is not waiting for enemies.
  const isWanted = side === 'party' || (side === 'enemy' && cast.every((each) => each.side === 'party'));
  if (characters.length === 0) return isWanted && <EmptySide side={side} />;

  const dense = characters.length > CROWD;

  return (
    <div className={clsx('flex flex-col gap-1.5 lg:items-center', className)}>
      <h2 className="caption">{t(`characters.${side}`)}</h2>
      <ul
        className={clsx(
          'grid w-full lg:flex lg:flex-wrap lg:justify-center',
          dense
            ? 'max-h-[26dvh] grid-cols-3 gap-1.5 overflow-y-auto p-px sm:grid-cols-5 lg:*:w-36'
            : 'grid-cols-2 gap-2 sm:grid-cols-3 lg:*:w-42 roomy:gap-3 roomy:*:w-52',
        )}
      >
        {characters.map((character) => (
          <CombatantCard
            key={character.id}
            character={character}
            dense={dense}
            current={character.id === fight?.currentId}
            aside={fight !== null && !idsIn(fight).includes(character.id)}
            targeted={canTarget(character.id) ? ringedIds.includes(character.id) : undefined}
            onTap={() => {
              setAims({ cardId: character.id });
              if (canTarget(character.id)) tapCard(character);
            }}
            onSheet={() => showSheet(character.id)}
          />
        ))}
      </ul>
    </div>
  );
}

const Talk = later(async () => (await import('./talk')).Talk);
const CharacterBar = later(async () => (await import('@/kit/character-bar')).CharacterBar);

/** The sides, with the latest roll on the table between the party and the rest. On a phone the actor's opponents are on top. */
function Sides({ latestRoll }: { latestRoll: ReactNode }) {
  const isFighting = useIsFighting();
  const flipped = useActor().actor?.side === 'enemy';
  return (
    <>
      <SideRow side="enemy" className={flipped && 'max-lg:order-1'} />
      <SideRow side="neutral" className={isFighting && 'order-last'} />
      {latestRoll}
      <SideRow side="party" className={flipped && 'max-lg:-order-1'} />
      <SideRow side="ally" className={flipped && 'max-lg:-order-1'} />
    </>
  );
}

/** The table with no map: a scene of talk, or else everyone's cards. */
export function Stage({ latestRoll }: { latestRoll: ReactNode }) {
  const { t } = useWords();
  const { isGm } = useRoom();
  const scene = useSceneInView();
  const fight = useFight();
  const hasMap = useMapScene() !== null;
  const [read, setLayout, setAims] = [useRead(), useSetLayout(), useSetAims()];
  const cardId = useAims((aims) => aims.cardId);
  const chosen = useCast().filter(({ id }) => id === cardId);
  const buttons = scene && (
    <>
      {isGm && (
        <IconButton tone="plain" icon={BookOpen} label={t('journal.notes')} onClick={() => read(scene.id)} />
      )}
      {hasMap && (
        <IconButton
          tone="plain"
          icon={MapIcon}
          label={t('map.title')}
          data-shortcut="map"
          data-command={t('map.title')}
          onClick={() => setLayout({ prefersCards: false })}
        />
      )}
    </>
  );
  return (
    <section aria-label={t('stage.label')} className="flex min-h-0 grow flex-col">
      {scene && !(fight && scene.shown) ? (
        <Talk scene={scene} buttons={buttons} latestRoll={latestRoll} />
      ) : (
        <div
          className={clsx(
            'relative flex min-h-0 grow flex-col gap-3 overflow-y-auto p-3 lg:gap-2 roomy:p-4',
            // With no order above, the buttons that fold the columns are level with this.
            !fight && 'lg:px-14 roomy:px-14',
          )}
        >
          {scene && (
            <div className="flex items-start gap-1.5 max-lg:-order-2 *:first:min-w-0 *:first:shrink *:first:grow">
              <PageCard page={scene} compact />
              {buttons}
            </div>
          )}
          {!fight && <Hint about="prepare" />}

          <Sides latestRoll={latestRoll} />
        </div>
      )}
      {chosen.length > 0 && (
        <div className="relative flex justify-center px-1.5 pb-1.5">
          <CharacterBar chosen={chosen} onClose={() => setAims({ cardId: undefined })} />
        </div>
      )}
    </section>
  );
}
