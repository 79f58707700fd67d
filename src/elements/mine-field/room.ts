import { BOARDS, SETTINGS, type MinesSettings } from '../../engine/mines/settings.js';
import { WEEK } from '../../engine/mines/week.js';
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
};
