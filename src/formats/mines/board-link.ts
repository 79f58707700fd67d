// An address with `b`, the size, and `m`, the mines at five cells to a character.

import { quote } from '../../engine/errors.js';
import { importError } from '../reader.js';
import { boardToALine, cellsFromBits, checkSize, layoutOf } from './board.js';

const STANDARD_SIZES: Record<string, number[]> = { 1: [9, 9], 2: [16, 16], 3: [30, 16] };
const CELLS_PER_CHARACTER = 5;

/** `URL` will not do: the query may follow a `#`, and a forum may have escaped its `&`. */
const parameter = (text: string, name: string): string =>
  new RegExp(`(?:^|[?&]|&amp;)${name}=([a-z\\d]*)`, 'i').exec(text)?.[1] ?? '';

function readSize(size: string): number[] {
  if (/^[1-3]$/.test(size)) return STANDARD_SIZES[size];
  // With an odd count of digits, the width has the fewer: 830 is 8 by 30.
  const half = size.length >> 1;
  if (!/^\d{2,6}$/.test(size)) {
    throw importError(
      `The link's b=${quote(size)} is no size. It is 1, 2, 3, or a width and a height, as in 1616.`,
    );
  }
  return [+size.slice(0, half), +size.slice(half)];
}

function readLink(link: string): string {
  const [width, height] = readSize(parameter(link, 'b'));
  checkSize(width, height);

  const bitmap = parameter(link, 'm');
  const length = Math.ceil((width * height) / CELLS_PER_CHARACTER);
  if (bitmap.length !== length) {
    throw importError(
      `The link is ${bitmap.length < length ? 'cut off' : 'damaged'}: its m= has ` +
        `${bitmap.length} characters, and a board of ${width} by ${height} takes ${length}.`,
    );
  }
  const [stray] = /[w-z]/i.exec(bitmap) ?? [];
  if (stray) throw importError(`The link's m= has ${quote(stray)}. It takes 0 to 9 and a to v.`);
  const values = [...bitmap].map((character) => parseInt(character, 32));
  return layoutOf(cellsFromBits(values, CELLS_PER_CHARACTER), width, height);
}

export const readBoardLink = boardToALine(/(^|[?&]|&amp;)b=\d/i, readLink);
