import type { Sketch } from '@volya/protocol';

export const PENS = ['pen', 'arrow', 'rectangle', 'ellipse', 'text', 'eraser'] as const;
export const FOG_SHAPES = ['rectangle', 'polygon', 'brush'] as const;

export interface ToolSettings {
  tool: 'move' | 'select' | 'ping' | 'ruler' | 'draw' | 'fog' | 'grid';
  pen: (typeof PENS)[number];
  ink: Sketch['ink'];
  text: string;
  fogShape: (typeof FOG_SHAPES)[number];
  hides: boolean;
}

export const FIRST_SETTINGS: ToolSettings = {
  tool: 'move',
  pen: 'pen',
  ink: 'amber',
  text: '',
  fogShape: 'rectangle',
  hides: true,
};
