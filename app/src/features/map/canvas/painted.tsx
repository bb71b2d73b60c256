import type { Point } from '@volya/rules/map/grid';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import type { ShapeConfig } from 'konva/lib/Shape';
import { type Ref, useCallback } from 'react';
import { Layer, Shape } from 'react-konva/lib/ReactKonvaCore';
import type { Pen } from './pen';

/** The part of the map that a canvas covers, and how large it is drawn. */
export interface Sight {
  from: Point;
  to: Point;
  zoom: number;
}
export type Paint = (pen: Pen, sight: Sight) => void;

/** A layer that is drawn again when `paint` is a new function. Presses are found by geometry, so it keeps no hit canvas. */
export function Painted({ paint, ref }: { paint: Paint; ref?: Ref<KonvaLayer> }) {
  const sceneFunc = useCallback<SceneFunc>(
    (context, shape) => {
      const stage = shape.getStage();
      if (!stage) return;
      const toMap = stage.getTransform().copy().invert();
      paint(context._context, {
        from: toMap.point({ x: 0, y: 0 }),
        to: toMap.point({ x: stage.width(), y: stage.height() }),
        zoom: stage.scaleX(),
      });
    },
    [paint],
  );
  return (
    <Layer ref={ref} listening={false}>
      <Shape sceneFunc={sceneFunc} />
    </Layer>
  );
}

type SceneFunc = NonNullable<ShapeConfig['sceneFunc']>;
