import { sum } from '@volya/rules/core';
import type { Point } from '@volya/rules/map/grid';
import clsx from 'clsx';
import type { Stage } from 'konva/lib/Stage';
import { type KeyboardEvent, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { DRAGGED_CHARACTER } from '@/features/characters/roster';
import { useRoom, useView } from '@/features/live/room';
import { useWords } from '@/shell/words';
import { CameraButtons } from './bars/camera-buttons';
import { ChosenBar } from './bars/chosen-bar';
import { PreparingBanner } from './bars/preparing-banner';
import { ToolOptions } from './bars/tool-options';
import { Toolbar } from './bars/toolbar';
import { Tray } from './bars/tray';
import { Camera, type Size } from './camera';
import { Layers } from './canvas/layers';
import { Passing } from './passing';
import { TokenList } from './token-list';
import { FIRST_SETTINGS, type ToolSettings } from './tools/settings';
import { useMoving } from './tools/use-moving';
import { usePainting } from './tools/use-painting';
import { BoardContext, type Piece, useBoard, useScene } from './use-board';
import { inFrame, useGestures } from './use-gestures';
import { useHearing } from './use-signals';

const WAYS: Partial<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEY_PAN_PX = 60;
const LEAST_CELL_PX = 36;

/** A player's own token, or else the middle of them all. */
function middleOf(pieces: Piece[]): Point | undefined {
  const mean = (axis: 'x' | 'y') => sum(pieces.map((piece) => piece[axis])) / pieces.length;
  return (
    pieces.find(({ character }) => character.mine && character.ownerId) ??
    (pieces.length > 0 ? { x: mean('x'), y: mean('y') } : undefined)
  );
}

/** Keeps the camera on the frame's size and the map's. */
function useFrame() {
  const { map, camera, pieces } = useBoard();
  const [frame, sheet, stage] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<Stage>(null),
  ];
  const [size, setSize] = useState<Size | null>(null);
  const [opening] = useState(() => middleOf(pieces));
  useLayoutEffect(() => {
    camera.open(matchMedia('(pointer: coarse)').matches ? opening : undefined, LEAST_CELL_PX);
    const observer = new ResizeObserver(
      ([entry]) =>
        entry?.contentRect.width &&
        setSize({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [camera, opening, frame]);
  useLayoutEffect(() => {
    if (stage.current && sheet.current && size)
      camera.attach(stage.current, sheet.current, size, {
        width: map.width,
        height: map.height,
        cell: map.grid.size,
      });
  }, [camera, size, map.width, map.height, map.grid.size, stage, sheet]);
  return { frame, sheet, stage, size };
}

function Surface() {
  const { t } = useWords();
  const board = useBoard();
  const { camera, passing, choose } = board;
  const { viewer, isGm } = useRoom();
  const { frame, sheet, stage, size } = useFrame();
  const keysId = useId();
  const [settings, setSettings] = useState(FIRST_SETTINGS);
  const moving = useMoving();
  const painting = usePainting(settings);
  const { tool } = settings;
  useGestures(frame, camera, tool === 'move' || tool === 'select' ? moving[tool] : painting[tool]);
  useHearing(board);

  function change(part: Partial<ToolSettings>) {
    if (part.tool || part.fogShape) passing.setDraft(null);
    setSettings({ ...settings, ...part });
  }
  useEffect(() => setSettings((sofar) => (isGm ? sofar : { ...sofar, tool: 'move' })), [isGm]);

  function onKeyDown(event: KeyboardEvent) {
    const way = WAYS[event.code];
    const isUndo = (event.ctrlKey || event.metaKey) && event.code === 'KeyZ';
    if (!isUndo && (event.ctrlKey || event.metaKey || event.altKey)) return;
    if (isUndo) moving.putBack();
    else if (event.code === 'Delete' || event.code === 'Backspace') moving.takeOff();
    else if (way) moving.step(way) || camera.panBy({ x: -way.x * KEY_PAN_PX, y: -way.y * KEY_PAN_PX });
    else if (/^(Equal|NumpadAdd|Minus|NumpadSubtract)$/.test(event.code))
      camera.zoomBy(/Equal|Add/.test(event.code) ? 1.25 : 0.8);
    else if (event.code === 'Enter' && tool === 'fog') painting.finishPolygon();
    else if (event.code === 'Escape') {
      change({ tool: 'move' });
      choose([]);
    } else return;
    event.preventDefault();
  }

  const plays = viewer.memberId !== null;
  const shown = useView((view) => view.scenes[board.sceneId]?.shown ?? false);
  return (
    <section
      aria-label={t('map.title')}
      data-tooling={!shown || tool === 'fog' || tool === 'grid' || undefined}
      className="flex min-h-0 grow flex-col"
    >
      <PreparingBanner />
      {plays && <Toolbar tool={tool} onChange={change} />}
      <div className="relative min-h-0 grow overflow-clip bg-[#120e0b]">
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
          onDrop={(event) =>
            moving.place(
              event.dataTransfer.getData(DRAGGED_CHARACTER),
              camera.toMap(inFrame(event.currentTarget, event)),
            )
          }
        >
          <div
            ref={sheet}
            className="pointer-events-none absolute inset-0 origin-top-left will-change-transform"
          >
            {size && <Layers ref={stage} frame={size} />}
            <TokenList onPress={viewer.memberId ? moving.tap : undefined} />
          </div>
        </div>
        <p id={keysId} className="sr-only">
          {t('map.keys')}
        </p>
        <div className="pointer-events-none absolute inset-1.5 flex flex-col items-start justify-between gap-1.5">
          <div className="flex w-full items-start justify-between gap-1.5">
            <ToolOptions settings={settings} onChange={change} onFinish={painting.finishPolygon} />
            <CameraButtons />
          </div>
          {plays && (tool === 'move' || tool === 'select') && (
            <ChosenBar onTakeOff={moving.takeOff} otherwise={<Tray frame={frame} />} />
          )}
        </div>
      </div>
    </section>
  );
}

export function Board({ sceneId }: { sceneId: string }) {
  const scene = useScene(sceneId);
  const [parts] = useState(() => ({ camera: new Camera(), passing: new Passing() }));
  const [chosenIds, choose] = useState<readonly string[]>([]);
  const board = useMemo(() => scene && { ...scene, ...parts, chosenIds, choose }, [scene, parts, chosenIds]);
  return (
    board && (
      <BoardContext value={board}>
        <Surface />
      </BoardContext>
    )
  );
}
