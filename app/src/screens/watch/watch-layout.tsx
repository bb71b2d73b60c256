import { SIDES } from '@volya/rules/core';
import clsx from 'clsx';
import { Map as MapIcon, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Talk } from '@/features/combat/talk';
import { TurnStrip } from '@/features/combat/turn-strip';
import { Speech } from '@/features/log/speech';
import { MapStage } from '@/features/map/map-stage';
import { PageCard } from '@/kit/page-view';
import { useIsFighting } from '@/live/room';
import { useLayout, useSetLayout } from '@/model/layout';
import { useMapScene, useShownScene } from '@/model/scene';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';
import { Button } from '@/ui/button';
import { SideList } from './side-list';

interface WatchProps {
  withEnemies?: boolean;
  /** What lies over a phone's map, in the log's place. */
  overMap?: ReactNode;
  children: ReactNode;
}

/** For a spectator, and for a replay: the log as the main column with everyone beside it, or by choice the scene. */
export function WatchLayout({ withEnemies, overMap, children }: WatchProps) {
  const { t } = useWords();
  const scene = useShownScene();
  const isFighting = useIsFighting();
  const hasMap = useMapScene() !== null;
  const hasScene = hasMap || (scene !== null && !isFighting);
  const setLayout = useSetLayout();
  const showsScene = useLayout(({ tab }) => tab !== 'log') && hasScene;
  const sides = withEnemies ? SIDES : (['party', 'ally'] as const);
  return (
    <main
      className={clsx(
        'group lamplit grid min-h-0 grow grid-cols-1 grid-rows-[auto_minmax(0,1fr)]',
        showsScene && 'lg:grid-cols-[minmax(0,1fr)_clamp(22rem,32vw,32rem)]',
      )}
    >
      <div className="pointer-events-none z-10 col-start-1 row-start-1 flex min-w-0 gap-1.5 p-1.5 empty:p-0">
        <TurnStrip flashes={!withEnemies && !showsScene} />
        {hasScene && (
          <span className="floating ml-auto flex shrink-0 items-center p-0.5">
            <Button
              repeats
              tone="quiet"
              data-shortcut="map"
              icon={showsScene ? MessagesSquare : MapIcon}
              className="px-2"
              onClick={() => setLayout({ tab: showsScene ? 'log' : 'table' })}
            >
              <span className={isFighting ? 'max-sm:sr-only' : undefined}>
                {t(showsScene ? 'tabs.log' : hasMap ? 'map.title' : 'journal.kinds.scene')}
              </span>
            </Button>
          </span>
        )}
      </div>
      {showsScene && scene && (
        <div
          className={clsx(
            'relative isolate col-start-1 row-span-2 row-start-1 flex min-h-0 flex-col',
            hasMap && 'pt-14',
          )}
        >
          <Boundary>
            {hasMap ? (
              <MapStage>
                <div className="contents lg:hidden">{overMap}</div>
              </MapStage>
            ) : (
              <Talk scene={scene} />
            )}
            {!withEnemies && <Speech />}
          </Boundary>
        </div>
      )}
      <div
        className={clsx(
          'flex min-h-0 min-w-0 flex-col max-lg:col-start-1 max-lg:row-start-2 low:flex-row-reverse',
          showsScene
            ? 'bg-panel max-lg:invisible lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:border-l'
            : 'lg:row-start-2 lg:flex-row-reverse lg:justify-center',
        )}
      >
        <div
          tabIndex={0}
          className={clsx(
            'flex shrink-0 flex-col gap-1.5 overflow-y-auto p-2 low:max-h-none low:w-2/5',
            showsScene ? 'max-h-[30dvh]' : 'max-lg:max-h-[26dvh] lg:w-72 lg:gap-4 lg:p-4',
          )}
        >
          {!showsScene && scene && (
            <div className="max-lg:hidden">
              <PageCard page={scene} />
            </div>
          )}
          {sides.map((side) => (
            <SideList key={side} side={side} compact={showsScene} />
          ))}
        </div>
        <div
          className={clsx(
            'flex min-h-0 min-w-0 grow flex-col border-t bg-panel',
            !showsScene && 'lg:max-w-2xl lg:border-x',
          )}
        >
          {children}
        </div>
      </div>
    </main>
  );
}
