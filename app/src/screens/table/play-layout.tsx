import clsx from 'clsx';
import { PanelLeftClose, PanelLeftOpen, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Renamings } from '@/features/characters/renamings';
import { RollPrompts } from '@/features/checks/roll-prompts';
import { ActionBar } from '@/features/combat/action-bar';
import { Stage } from '@/features/combat/stage';
import { TurnStrip } from '@/features/combat/turn-strip';
import { LatestRoll } from '@/features/log/latest-roll';
import { Speech } from '@/features/log/speech';
import { MapStage } from '@/features/map/map-stage';
import { PickingsBar } from '@/features/things/pickings';
import { Waiting } from '@/features/waiting/waiting';
import { useAttending, useRoom, useView } from '@/live/room';
import { foldedColumns, type Tab, useLayout, useSetLayout } from '@/model/layout';
import { useMapScene, usePreparedScene } from '@/model/scene';
import { controlsInPlay } from '@/shell/controls';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Boundary } from '@/ui/boundary';
import { IconButton } from '@/ui/button';
import { LogColumn } from './log-column';
import { Peek } from './peek';
import { SideColumn } from './side-column';
import { TabBar } from './tab-bar';

const Proposals = later(async () => (await import('@/features/character-builder/proposals')).Proposals);
const PreparingBanner = later(
  async () => (await import('@/features/scenes/preparing-banner')).PreparingBanner,
);
const MapDrop = later(async () => (await import('@/features/scenes/map-drop')).MapDrop);

const RollOnMap = later(async () => (await import('@/features/log/roll-on-map')).RollOnMap);

function FoldButton({ column }: { column: 'folded' | 'logFolded' }) {
  const { t } = useWords();
  const [isFolded, setLayout] = [useLayout((layout) => layout[column]), useSetLayout()];
  useEffect(
    () =>
      void foldedColumns.set([
        ...foldedColumns.get().filter((each) => each !== column),
        ...(isFolded ? [column] : []),
      ]),
    [column, isFolded],
  );
  const icons = column === 'folded' ? [PanelLeftClose, PanelLeftOpen] : [PanelRightClose, PanelRightOpen];
  return (
    <span
      className={clsx('floating flex self-start p-0.5 max-lg:hidden', column === 'logFolded' && 'ml-auto')}
    >
      <IconButton
        repeats
        icon={icons[Number(isFolded)] ?? PanelLeftClose}
        label={t(`stage.${column}.${isFolded ? 'open' : 'close'}`)}
        onClick={() => setLayout({ [column]: !isFolded })}
      />
    </span>
  );
}

/** A phone shows it in the stage's place, or on its side as a drawer. It stays laid out, and so keeps its drafts and its scroll. */
function Column({ name, className, children }: { name: Tab; className: string; children: ReactNode }) {
  const isShown = useLayout(({ tab }) => tab === name);
  const isFolded = useLayout((layout) => (name === 'side' ? layout.folded : layout.logFolded));
  return (
    <div
      className={clsx(
        'relative z-10 flex min-h-0 min-w-0 flex-col bg-panel max-lg:col-start-1 max-lg:row-start-2 lg:row-start-1',
        'low:z-30 low:row-span-3 low:row-start-1 low:w-[48%] low:border-r',
        !isShown && 'max-lg:stowed',
        isFolded && 'lg:stowed lg:absolute lg:inset-y-0',
        className,
      )}
    >
      <Boundary>{children}</Boundary>
    </div>
  );
}

/** Reads the tab by itself, so that changing tabs draws nothing of the table again. */
function ByTab({
  className,
  away,
  children,
}: {
  className: string;
  away: string | false;
  children: ReactNode;
}) {
  const onTable = useLayout(({ tab }) => tab === 'table');
  return <div className={clsx(className, !onTable && away)}>{children}</div>;
}

/** The scene, with the order and the actions floating over it, between two columns. */
export function PlayLayout() {
  const { t } = useWords();
  const { isGm } = useRoom();
  const prefersCards = useLayout((layout) => layout.prefersCards);
  const logFolded = useLayout((layout) => layout.logFolded);
  const isCatchingUp = useLayout(({ isBehind, tab }) => isBehind && tab === 'log');
  const prepared = usePreparedScene();
  useAttending(prepared?.id, ...(prepared?.castIds ?? []));
  const hasMap = useMapScene() !== null;
  const isFighting = useView(({ fight }) => 'main' in fight);
  const hasProposals = useView((view) => Object.keys(view.proposals).length > 0);
  const floats = 'pointer-events-none relative z-20 flex min-w-0 max-lg:col-start-1';
  return (
    <div className="flex min-h-0 grow flex-col low:flex-row-reverse">
      <main className="group lamplit relative isolate grid min-h-0 min-w-0 grow grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] lg:grid-cols-[auto_minmax(0,1fr)_auto] lg:grid-rows-1">
        <button
          type="button"
          className="sr-only z-40 bg-accent font-semibold text-on-accent focus:not-sr-only focus:absolute focus:p-2"
          onClick={() => controlsInPlay('[data-actions]')[0]?.focus()}
        >
          {t('help.toActions')}
        </button>
        <Column name="side" className="lg:w-[clamp(18rem,24vw,23rem)] lg:border-r">
          <SideColumn />
        </Column>
        <div className="contents lg:relative lg:col-start-2 lg:row-start-1 lg:flex lg:min-h-0 lg:flex-col">
          <div
            className={clsx(
              floats,
              'row-start-1 flex-col',
              !isFighting && !prepared && (!hasMap || prefersCards) && 'lg:h-0',
            )}
          >
            <ByTab
              className={clsx(
                'flex gap-1.5 px-1.5 lg:pt-1.5 low:min-h-12 low:pr-(--corner)',
                isFighting && 'pt-1.5',
              )}
              away={isFighting && 'max-lg:pb-1.5'}
            >
              <FoldButton column="folded" />
              <Boundary>
                <TurnStrip />
              </Boundary>
              <FoldButton column="logFolded" />
            </ByTab>
            {prepared && <PreparingBanner />}
            <ByTab
              className={clsx(
                'absolute inset-x-1.5 top-full flex flex-col items-start gap-1 pt-1',
                !logFolded && 'lg:hidden',
              )}
              away="max-lg:hidden"
            >
              <Waiting floats />
            </ByTab>
          </div>
          <ByTab
            className="flex min-h-0 min-w-0 grow flex-col max-lg:col-start-1 max-lg:row-start-2"
            away="upright:invisible"
          >
            <Boundary resetOn={hasMap}>
              {hasMap && !prefersCards ? (
                <MapStage>
                  <div className={clsx('contents', !logFolded && 'lg:hidden')}>
                    <RollOnMap />
                  </div>
                </MapStage>
              ) : (
                <Stage latestRoll={<LatestRoll />} />
              )}
              <Speech />
            </Boundary>
          </ByTab>
          <ByTab
            className={clsx(floats, 'row-start-3 justify-center *:m-1.5 *:mt-0 low:justify-end')}
            away={clsx('off-table', isCatchingUp && 'upright:hidden')}
          >
            <Boundary>
              <ActionBar>
                {hasProposals && <Proposals />}
                <RollPrompts />
                <PickingsBar />
              </ActionBar>
            </Boundary>
          </ByTab>
        </div>
        <Column name="log" className="lg:col-start-3 lg:w-[clamp(19rem,27vw,28rem)] lg:border-l">
          <LogColumn />
        </Column>
      </main>
      <Boundary>{isGm && <MapDrop />}</Boundary>
      <Renamings />
      <Peek />
      <TabBar />
    </div>
  );
}
