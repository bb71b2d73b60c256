import clsx from 'clsx';
import { SheetPanel } from '@/features/characters/sheet-panel';
import { useRenamings } from '@/features/characters/use-renamings';
import { ActionBar } from '@/features/combat/action-bar';
import { Stage } from '@/features/combat/stage';
import { TurnStrip } from '@/features/combat/turn-strip';
import { useRoom } from '@/features/live/room';
import { LogPanel } from '@/features/log/log-panel';
import { RollStrip } from '@/features/log/roll-strip';
import { MapStage, useMapScene } from '@/features/map/map-stage';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';
import { type Tab, useFocus } from './focus';
import { Peek } from './peek';
import { TabBar } from './tab-bar';

const MapDrop = later(async () => (await import('@/features/map/adding/map-drop')).MapDrop);

/** Three columns on a desktop. On a phone they share one cell, and all stay laid out, so each keeps its drafts and its scroll. */
export function PlayLayout() {
  const { t } = useWords();
  const { tab, prefersCards, folded } = useFocus();
  const { isGm } = useRoom();
  const hasMap = useMapScene() !== null;
  const showsMap = hasMap && !prefersCards;
  const isFolded = showsMap && folded;
  useRenamings();
  const panel = (name: Tab) =>
    clsx(
      'relative row-start-1 flex min-h-0 min-w-0 flex-col max-lg:col-start-1',
      tab !== name && 'max-lg:invisible',
    );
  return (
    <>
      <main className="group flex min-h-0 grow flex-col">
        <button
          type="button"
          className="sr-only z-10 bg-accent font-semibold text-on-accent focus:not-sr-only focus:py-1"
          onClick={() => document.querySelector<HTMLElement>('[data-actions]')?.focus()}
        >
          {t('help.toActions')}
        </button>
        <Boundary>
          <TurnStrip />
        </Boundary>
        <div className="grid min-h-0 grow grid-cols-1 grid-rows-[minmax(0,1fr)_auto] lg:grid-cols-[auto_minmax(0,1fr)_clamp(19rem,27vw,28rem)]">
          <div
            data-sheets
            className={clsx(
              panel('sheet'),
              'overflow-y-auto bg-panel lg:row-span-2 lg:w-[clamp(18rem,24vw,23rem)] lg:border-r',
              isFolded && 'lg:hidden',
            )}
          >
            <Boundary>
              <SheetPanel />
            </Boundary>
          </div>
          <div className={clsx(panel('table'), 'lg:col-start-2')}>
            <Boundary resetOn={hasMap}>
              {showsMap ? (
                <>
                  <MapStage />
                  <RollStrip />
                </>
              ) : (
                <Stage />
              )}
            </Boundary>
          </div>
          <div className="row-start-2 min-w-0 lg:col-start-2">
            <Boundary>
              <ActionBar />
            </Boundary>
          </div>
          <div className={clsx(panel('log'), 'bg-panel lg:col-start-3 lg:row-span-2 lg:border-l')}>
            <Boundary>
              <LogPanel />
            </Boundary>
          </div>
        </div>
      </main>
      <Boundary>{isGm && <MapDrop />}</Boundary>
      <Peek />
      <TabBar />
    </>
  );
}
