import { BOARDS, SETTINGS, type MinesSettings } from '../../engine/mines/settings.js';
import { WEEK } from '../../engine/mines/week.js';
import { isWide } from '../../views/mines/upright.js';
import { longest, type GameRoom } from '../shared/room.js';
import { shape } from './shape.js';

export const room: GameRoom = {
  week: WEEK,
  hasOwnTools: true,
  shape(read, rows) {
    const word = read('difficulty');
    const difficulty = (SETTINGS.difficulty.spellings![word] ?? word) as keyof typeof BOARDS;
    const preset = BOARDS[difficulty] ?? BOARDS.beginner;
    const settings = rows.length
      ? { rows: rows.length, columns: longest(rows), guarantee: 'none' }
      : {
          rows: +read('rows') || preset.rows,
          columns: +read('columns') || preset.columns,
          guarantee: read('guarantee'),
        };
    return shape(settings as MinesSettings);
  },
  /** A tall board keeps its height, and a wide one is turned on an upright phone. */
  styles({ rows, columns }) {
    const least = (cell: number): string =>
      `&{--_min-height:calc(${rows}*var(--pastimes-min-cell,${cell}px) + 20px);min-height:var(--_min-height)}`;
    const turned = `&{aspect-ratio:${rows}/${columns};min-height:0}`;
    return (
      least(16) +
      (columns! > 20 ? `@media(pointer:coarse){${least(24)}}` : '') +
      (isWide(rows!, columns!)
        ? `@media(orientation:portrait){@container(width<482px){${turned}}}`
        : '')
    );
  },
};
