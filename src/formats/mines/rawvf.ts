// RAWVF replays: `Key: value` lines, `Board:` and its rows, and then a line for each mouse event.

import { quote } from '../../engine/errors.js';
import { runSliced } from '../../engine/search.js';
import { importError, linesOf, type Reader } from '../reader.js';
import { checkSize } from './board.js';
import {
  cellAt,
  replayMouse,
  TOGGLE_MARKS,
  type Button,
  type RecordedEvent,
  type Recording,
} from './mouse.js';

const BUTTONS: Record<string, Button> = {
  lc: 'left down',
  lr: 'left up',
  rc: 'right down',
  rr: 'right up',
  mc: 'middle down',
  mr: 'middle up',
  sc: 'shift and left down',
};
const STATUSES = new Map<string, Recording['status']>([
  ['won', 'won'],
  ['win', 'won'],
  ['lost', 'lost'],
  ['loss', 'lost'],
]);
const DEFAULT_CELL_SIZE = 16;
/** In seconds. Some programs start their clock at 1. */
const CLOCK_SLACK = 1.5;

const EVENT = /^(-?\d{1,6}(?:[.,]\d+)?)\s+([lrm][cr]|sc|mt)\b/;
const POINT = /\(\s*(-?\d+)\s+(-?\d+)\s*\)/;

/** Cheats that open or flag cells in ways that we do not follow, so the clicks would be misread. */
const UNREADABLE_SETTINGS = ['ElmarTechnique', 'NonoMouse', 'Autoflag', 'Lawnmower'];

type Header = Map<string, string>;

function readHeader(lines: readonly string[]): Header {
  const pairs = lines.map((line) => line.split(':', 2).map((part) => part.trim()));
  return new Map(pairs.map(([key, value = '']) => [key, value]));
}

function readCount(header: Header, key: string): number {
  const value = header.get(key.toLowerCase()) ?? '';
  if (/^[1-9]\d{0,5}$/.test(value)) return +value;
  throw importError(`The replay's "${key}:" must be a number from 1, not ${quote(value)}.`);
}

function readBoard(lines: readonly string[], header: Header): string {
  const [width, height] = [readCount(header, 'Width'), readCount(header, 'Height')];
  checkSize(width, height);
  const rows = lines.filter(Boolean).slice(0, height + 1);
  const isRow = (row = ''): boolean => row.length === width && /^[*0]+$/.test(row);
  for (let row = 0; row < height; row++) {
    if (isRow(rows[row])) continue;
    throw importError(
      `The replay is cut off or damaged: row ${row + 1} of its board is not ${width} of * and 0.`,
    );
  }
  if (isRow(rows[height])) throw importError(`The replay's board has over ${height} rows.`);

  const layout = rows.slice(0, height).join('/').replaceAll('*', 'x').replaceAll('0', '.');
  const count = layout.split('x').length - 1;
  if (header.has('mines') && count !== readCount(header, 'Mines')) {
    throw importError(`The replay's board has ${count} mines, not ${header.get('mines')}.`);
  }
  return layout;
}

/** Lines that are no press or release tell of the pointer's way, or of what the board did. */
function readEvents(lines: readonly string[], cellSize: number): RecordedEvent[] {
  return lines.flatMap((line, above): RecordedEvent | [] => {
    const [, time, kind] = EVENT.exec(line) ?? [];
    if (!kind) return [];
    if (kind === 'mt') return TOGGLE_MARKS;
    const [, x, y] = POINT.exec(line) ?? [];
    if (!y) throw importError(`The replay is cut off or damaged at line ${above + 1}.`);
    // Flags that were set before the clock started have times below 0.
    const at = Math.max(0, Math.round(+time.replace(',', '.') * 1000));
    return { button: BUTTONS[kind], at, ...cellAt(+x, +y, cellSize) };
  });
}

/** Nothing marks the end of the events, but the header may say how long they should go on. */
function checkComplete(header: Header, events: readonly RecordedEvent[]): void {
  const seconds = parseFloat(header.get('time')?.replace(',', '.') ?? '');
  const reached = (events.findLast((event) => event !== TOGGLE_MARKS)?.at ?? 0) / 1000;
  if (reached + CLOCK_SLACK < seconds) {
    throw importError(
      `The replay is cut off: it lasts ${seconds} seconds, but stops at ${reached}.`,
    );
  }
}

function readSettings(header: Header): Omit<Recording, 'layout' | 'events'> {
  const isOn = (key: string): boolean => header.get(key.toLowerCase()) === 'on';
  const unreadable = UNREADABLE_SETTINGS.find(isOn);
  if (unreadable) throw importError(`A replay with "${unreadable}: On" cannot be imported.`);
  if (Number(header.get('lives')) > 1) {
    throw importError('A replay with more than one life cannot be imported.');
  }
  return {
    hasMarks: isOn('Marks') || isOn('QuestionMarks'),
    hasSuperClick: isOn('SuperClick'),
    hasSuperFlag: isOn('SuperFlag'),
    status: STATUSES.get(header.get('status') ?? ''),
  };
}

export const readRawVf: Reader = (text, signal) => {
  if (!/^[ \t]*(RawVF_Version|Width)[ \t]*:/im.test(text)) return null;
  const lines = linesOf(text.toLowerCase());
  const board = lines.indexOf('board:');
  if (board < 0) {
    if (!/^[ \t]*(RawVF_Version|Height)[ \t]*:/im.test(text)) return null;
    throw importError('The replay is cut off: it has no "Board:" line.');
  }
  const header = readHeader(lines.slice(0, board));
  const layout = readBoard(lines.slice(board + 1), header);
  const cellSize = header.has('squaresize') ? readCount(header, 'SquareSize') : DEFAULT_CELL_SIZE;
  const events = readEvents(lines, cellSize);
  checkComplete(header, events);
  return runSliced(replayMouse({ layout, events, ...readSettings(header) }), signal);
};
