// MBF boards: width, height, a big-endian count of mines, and then a column and a row byte for each
// mine, from 0.

import { importError, type ImportedGame } from '../reader.js';
import { checkSize, importedBoard, layoutOf } from './board.js';

const HEADER_LENGTH = 4;
const TAB = 9;

const countOf = (bytes: Uint8Array): number => bytes[2] * 256 + bytes[3];

/** The places of the mines in reading order; `null` if one is off the board or is given twice. */
function placesOf(bytes: Uint8Array): Set<number> | null {
  const [width, height] = bytes;
  const places = new Set<number>();
  for (let at = HEADER_LENGTH; at + 1 < bytes.length; at += 2) {
    const place = bytes[at + 1] * width + bytes[at];
    if (bytes[at] >= width || bytes[at + 1] >= height || places.has(place)) return null;
    places.add(place);
  }
  return places;
}

/** The format has no signature, so every byte must fit, and one must be too low for text. */
export const isMbf = (bytes: Uint8Array): boolean =>
  countOf(bytes) <= bytes[0] * bytes[1] &&
  bytes.length <= HEADER_LENGTH + 2 * countOf(bytes) &&
  bytes.some((byte) => byte < TAB) &&
  placesOf(bytes) !== null;

export function readMbf(bytes: Uint8Array): ImportedGame {
  const [width, height] = bytes;
  const places = placesOf(bytes)!;
  if (places.size < countOf(bytes)) {
    throw importError(
      `This MBF board is cut off: it has ${places.size} of its ${countOf(bytes)} mines.`,
    );
  }
  checkSize(width, height);
  const cells = Array.from({ length: width * height }, (_, at) => (places.has(at) ? 'x' : '.'));
  return importedBoard(layoutOf(cells, width, height));
}
