// The game IDs of Mines in Simon Tatham's collection: `WxH:X,Y,m` and a masked bitmap in hex.

import { importError } from '../reader.js';
import { boardToALine, cellsFromBits, checkSize, layoutOf } from './board.js';

/** The size, perhaps the number of mines, and then `:` and a board. An address may escape signs. */
const GAME_ID =
  /(?:^|[#\s"'<(])(\d{1,9})x(\d{1,9})(?:n\d+a?)?(?::|%3a)(?=[mur]?\d|[mu][a-f]+\b)([\w,%]+)/i;
const SEED = /(?:^|[#\s])\d+x\d+n\d+a?(#|%23)\w/i;
/** The first click, if any, and whether the bitmap is masked or unmasked. */
const BOARD = /^(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i;
const DIGEST_LENGTH = 20;

/** XORs `half` with SHA-1 of the other half followed by "0", then by "1", and so on. */
async function unmaskHalf(half: Uint8Array, other: Uint8Array): Promise<void> {
  for (let block = 0; block * DIGEST_LENGTH < half.length; block++) {
    const source = Uint8Array.of(...other, ...new TextEncoder().encode(`${block}`));
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-1', source));
    const part = half.subarray(block * DIGEST_LENGTH, (block + 1) * DIGEST_LENGTH);
    part.forEach((byte, place) => (part[place] = byte ^ digest[place]));
  }
}

async function unmask(bytes: Uint8Array, cells: number): Promise<void> {
  if (!globalThis.crypto?.subtle) {
    throw importError('A browser can only read a game ID on an https page, or on localhost.');
  }
  const first = bytes.subarray(0, bytes.length >> 1);
  const second = bytes.subarray(first.length);
  await unmaskHalf(second, first);
  second[second.length - 1] &= 0xff << (bytes.length * 8 - cells);
  await unmaskHalf(first, second);
}

async function readId(line: string): Promise<string> {
  const [, across, down, escaped] = GAME_ID.exec(line) ?? [];
  const description = escaped?.replace(/%2c/gi, ',');
  if (!description || /^r/i.test(description)) {
    throw importError(
      'This is a random seed, which holds no mines. In Mines, open a cell and copy the game ID.',
    );
  }
  const [whole, x, y, masking, hex] = BOARD.exec(description) ?? [];
  if (whole === undefined) throw importError('This game ID is damaged, or is not one of Mines.');

  const [width, height] = [+across, +down];
  checkSize(width, height);
  const length = Math.ceil((width * height) / 4);
  if (hex.length !== length) {
    throw importError(
      `The game ID is ${hex.length < length ? 'cut off' : 'damaged'}: it has ${hex.length} ` +
        `digits of mines, and a board of ${width} by ${height} takes ${length}.`,
    );
  }
  const bytes = Uint8Array.from(hex.match(/..?/g)!, (pair) => parseInt(pair.padEnd(2, '0'), 16));
  const isMasked = masking.toLowerCase() === 'm';
  if (isMasked) await unmask(bytes, width * height);
  const cells = cellsFromBits(bytes, 8).slice(0, width * height);

  if (x) {
    // Mines keeps the cells round its first click clear, while one wrong digit scrambles them all.
    const reach = isMasked ? 1 : 0;
    const isNear = (place: number): boolean =>
      Math.abs((place % width) - +x) <= reach && Math.abs(Math.floor(place / width) - +y) <= reach;
    if (+x >= width || +y >= height || cells.some((cell, place) => cell === 'x' && isNear(place))) {
      throw importError('The game ID is damaged: its first click is not on clear ground.');
    }
    cells[+y * width + +x] = 'o';
  }
  return layoutOf(cells, width, height);
}

export const readTathamId = boardToALine(
  new RegExp(`${GAME_ID.source}|${SEED.source}`, 'i'),
  readId,
);
