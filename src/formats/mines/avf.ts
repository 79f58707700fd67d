// Minesweeper Arbiter's replays: the board, a bracket of text, and eight bytes for each mouse event.

import type { GameError } from '../../engine/errors.js';
import { runSliced } from '../../engine/search.js';
import { importError, type ImportedGame } from '../reader.js';
import { checkSize, layoutOf } from './board.js';
import { cellAt, replayMouse, type Button, type ButtonEvent } from './mouse.js';

const LEVEL_BYTE = 5;
/** Width, height and mines. */
const LEVELS: Record<number, number[]> = { 3: [8, 8, 10], 4: [16, 16, 40], 5: [30, 16, 99] };
const CUSTOM = 6;
const MARKS_ON = 17;
const CELL_SIZE = 16;
const EVENT_LENGTH = 8;

const BUTTONS: Record<number, Button> = {
  3: 'left down',
  5: 'left up',
  21: 'left up',
  9: 'right down',
  17: 'right up',
  145: 'right up',
  33: 'middle down',
  65: 'middle up',
  193: 'middle up',
  11: 'shift and left down',
};

const cutOff = (): GameError => importError('This AVF replay is cut off, or is no AVF replay.');

/** The format has no signature, but text has no such byte. */
export const isAvf = (bytes: Uint8Array): boolean =>
  bytes[LEVEL_BYTE] in LEVELS || bytes[LEVEL_BYTE] === CUSTOM;

function readBoard(bytes: Uint8Array): { layout: string; end: number } {
  let end = LEVEL_BYTE + 1;
  const next = (): number => {
    if (end >= bytes.length) throw cutOff();
    return bytes[end++];
  };
  const [width, height, count] = LEVELS[bytes[LEVEL_BYTE]] ?? [
    next() + 1,
    next() + 1,
    next() * 256 + next(),
  ];
  checkSize(width, height);
  const cells = Array<string>(width * height).fill('.');
  for (let mine = 1; mine <= count; mine++) {
    const [row, column] = [next(), next()];
    const place = (row - 1) * width + column - 1;
    if (column < 1 || column > width || cells[place] !== '.') {
      throw importError(`This AVF replay is damaged at mine ${mine}, or is no AVF replay.`);
    }
    cells[place] = 'x';
  }
  return { layout: layoutOf(cells, width, height), end };
}

function readEvents(bytes: Uint8Array, from: number): ButtonEvent[] {
  // Padding comes first. The first event is in the first second, and near the board.
  let start = from;
  while (start < bytes.length && !(bytes[start + 2] === 1 && bytes[start + 1] <= 1)) start++;

  const events: ButtonEvent[] = [];
  for (; start + EVENT_LENGTH <= bytes.length; start += EVENT_LENGTH) {
    const [kind, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = bytes.subarray(
      start,
      start + EVENT_LENGTH,
    );
    const seconds = secondsHigh * 256 + secondsLow;
    if (!seconds) return events;
    if (!(kind in BUTTONS)) continue;
    events.push({
      button: BUTTONS[kind],
      at: (seconds - 1) * 1000 + hundredths * 10,
      ...cellAt(xHigh * 256 + xLow, yHigh * 256 + yLow, CELL_SIZE),
    });
  }
  throw cutOff();
}

export function readAvf(bytes: Uint8Array, signal?: AbortSignal): Promise<ImportedGame> {
  const { layout, end } = readBoard(bytes);
  // In this encoding each byte is one character, so places in the text are places in the file.
  const text = new TextDecoder('latin1').decode(bytes.subarray(end));
  const bracket = /\[\d\|[^\]]{0,200}\]/.exec(text);
  if (!bracket) throw cutOff();
  const opening = end + bracket.index;
  const events = readEvents(bytes, opening + bracket[0].length);
  return runSliced(
    replayMouse({ layout, hasMarks: bytes[opening - 2] === MARKS_ON, events }),
    signal,
  );
}
