import { emptyBoard } from '../../engine/bubbles/board.js';
import { fieldOf } from '../../engine/bubbles/geometry.js';
import type { BubbleSettings } from '../../engine/bubbles/settings.js';
import type { Shape } from '../shared/descriptor.js';

// In bubble diameters: the launcher's deck needs a width of its own, whatever the field's.
const DECK_WIDTH = 7;
const WALLS = 0.5;
const CEILING_AND_FLOOR = 0.8;

const DIAMETER_PX = 52;
const MAX_WIDTH_PX = 960;

export function shapeOf({ columns, rows }: BubbleSettings): Shape {
  const { height, dangerLine, launcher } = fieldOf(emptyBoard(columns, rows));
  const across = Math.max(columns, DECK_WIDTH) + WALLS;
  const down = height + CEILING_AND_FLOOR;
  return {
    width: Math.min(across * DIAMETER_PX, MAX_WIDTH_PX),
    ratio: across / down,
    across,
    down,
    columns,
    'danger-y': dangerLine,
    'launcher-y': launcher.y,
  };
}
