import clsx from 'clsx';
import { Target } from 'lucide-react';
import { type ReactNode, useEffect, useId, useMemo, useState } from 'react';
import { useRoom } from '@/live/room';
import { useAims } from '@/model/aims';
import { DRAGGED_CHARACTER } from '@/model/use-characters';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Bar } from './bars/bar';
import { CameraButtons } from './bars/camera-buttons';
import { ChosenBar } from './bars/chosen-bar';
import { DoorBar } from './bars/door-bar';
import { ToolOptions } from './bars/tool-options';
import { Toolbar } from './bars/toolbar';
import { Tray } from './bars/tray';
import { Layers } from './canvas/layers';
import { Doors } from './doors';
import { onMapKey } from './keys';
import { Pins } from './pins';
import { Camera } from './surface/camera';
import { Passing } from './surface/passing';
import { FIRST_SETTINGS, type ToolSettings } from './surface/settings';
import { BoardContext, useBoard, useScene } from './surface/use-board';
import { useFrame } from './surface/use-frame';
import { inFrame, useGestures } from './surface/use-gestures';
import { useHearing } from './surface/use-signals';
import { TokenList } from './token-list';
import { useAreas } from './tools/use-areas';
import { useMoving } from './tools/use-moving';
import { usePainting } from './tools/use-painting';
import { useWalls } from './tools/use-walls';
import { WhyDark } from './why-dark';

/** Its canvas fills the nearest positioned ancestor, under all that floats there. Its controls, and its children, keep to the room that it is given. */
function Surface({ children }: { children: ReactNode }) {
  const { t } = useWords();
  const board = useBoard();
  const { camera, passing, choose } = board;
  const { viewer, isGm } = useRoom();

  const { frame, clear, sheet, stage, size } = useFrame();
  const keysId = useId();
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  const [toolsOpen, setToolsOpen] = useState(false);
  const moving = useMoving();
  const painting = usePainting(settings);
  const { tool } = settings;
  const takesArea = useAims(({ aim }) => aim?.onArea !== undefined);
  const tools = {
    ...painting,
    ...moving,
    sight: moving.move,
    walls: useWalls(settings),
    area: useAreas(settings, () => setSettings({ ...settings, tool: 'move' })),
  };
  useGestures(frame, camera, tools[tool]);
  useHearing(board);

  function change(part: Partial<ToolSettings>) {
    // On a phone a tool's own options take the place of the list of tools.
    if (part.tool && part.tool !== 'move') setToolsOpen(false);
    if (part.tool || part.fogShape || part.builder) passing.setDraft(null);
    setSettings({ ...settings, ...part });
  }
  useEffect(() => setSettings((sofar) => (isGm ? sofar : { ...sofar, tool: 'move' })), [isGm]);

  const onKeyDown = onMapKey(camera, {
    ...moving,
    finish: tool === 'fog' ? painting.finishPolygon : undefined,
    leave() {
      change({ tool: 'move' });
      choose([]);
    },
  });

  const plays = viewer.memberId !== null;
  return (
    <section
      aria-label={t('map.title')}
      data-tooling={!board.shown || ['fog', 'grid', 'walls', 'area'].includes(tool) || undefined}
      className="flex min-h-0 grow flex-col"
    >
      <div className="absolute inset-0 overflow-clip bg-[#120e0b]">
        <div
          ref={frame}
          role="application"
          tabIndex={0}
          aria-label={t('map.title')}
          aria-describedby={keysId}
          className={clsx(
            'absolute inset-0 touch-none -outline-offset-2 select-none',
            tool === 'move' ? 'cursor-grab active:cursor-grabbing' : 'cursor-crosshair',
          )}
          onKeyDown={onKeyDown}
          onDragOver={(event) =>
            event.dataTransfer.types.includes(DRAGGED_CHARACTER) && event.preventDefault()
          }
          onDrop={(event) => {
            const characterId = event.dataTransfer.getData(DRAGGED_CHARACTER);
            if (!characterId) return;
            moving.place(characterId, camera.toMap(inFrame(event.currentTarget, event)));
            event.currentTarget.focus();
          }}
        >
          <div
            ref={sheet}
            className="pointer-events-none absolute inset-0 origin-top-left will-change-transform"
          >
            {size && <Layers ref={stage} frame={size} tool={tool} />}
            <TokenList onPress={plays ? moving.tap : undefined} />
            <Doors />
            <Pins erasing={isGm && tool === 'draw' && settings.pen === 'eraser'} />
          </div>
        </div>
        <p id={keysId} className="sr-only">
          {t('map.keys')}
        </p>
      </div>
      <div
        ref={clear}
        className="pointer-events-none relative flex min-h-0 grow flex-col gap-1.5 overflow-clip p-1.5"
      >
        <div className="flex min-h-0 grow items-start gap-1.5">
          <div className="flex h-full min-w-0 grow flex-col items-start gap-1.5">
            {plays && <Toolbar tool={tool} open={toolsOpen} onChange={change} />}
            <ToolOptions settings={settings} onChange={change} onFinish={painting.finishPolygon} />
            <div className="relative min-h-0 w-full grow">
              {tool !== 'walls' && tool !== 'fog' && <WhyDark />}
              {children}
            </div>
          </div>
          <CameraButtons
            toolsOpen={toolsOpen}
            isToolInUse={tool !== 'move'}
            onTools={() => {
              setToolsOpen(!toolsOpen);
              change({ tool: 'move' });
            }}
          />
        </div>
        {plays && ['move', 'select', 'sight'].includes(tool) && (
          <div className="relative flex max-w-full flex-wrap items-end justify-center gap-1.5 empty:hidden low:justify-start">
            {takesArea && (
              <Bar label={t('map.tools.area')}>
                <Button tone="quiet" icon={Target} onClick={() => change({ tool: 'area' })}>
                  {t('sight.markArea')}
                </Button>
              </Bar>
            )}
            <DoorBar />
            <ChosenBar onTakeOff={moving.takeOff} />
            <Tray frame={frame} />
          </div>
        )}
      </div>
    </section>
  );
}

export function Board({ sceneId, children }: { sceneId: string; children: ReactNode }) {
  const scene = useScene(sceneId);
  const [parts] = useState(() => ({ camera: new Camera(), passing: new Passing() }));
  const [chosenIds, choose] = useState<readonly string[]>([]);
  const board = useMemo(() => scene && { ...scene, ...parts, chosenIds, choose }, [scene, parts, chosenIds]);
  return (
    board && (
      <BoardContext value={board}>
        <Surface>{children}</Surface>
      </BoardContext>
    )
  );
}
