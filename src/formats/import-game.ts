import { createGame } from '../engine/create.js';
import { GameError } from '../engine/errors.js';
import { isBinary, visibleText } from '../engine/text.js';
import { readCodedDeal } from './klondike/deal-code.js';
import { readPySol } from './klondike/pysol.js';
import { readShootMe } from './klondike/shootme.js';
import { isAvf, readAvf } from './mines/avf.js';
import { readBoardLink } from './mines/board-link.js';
import { isMbf, readMbf } from './mines/mbf.js';
import { readPosition } from './mines/position.js';
import { readRawVf } from './mines/rawvf.js';
import { readTathamId } from './mines/tatham.js';
import { readOwnLayouts, readOwnRecord } from './own.js';
import { importError, RULES, type ImportedGame, type Reader } from './reader.js';

const MAX_SIZE = 5_000_000;

/** Those with the surest signs come first. */
const FOREIGN_READERS: Reader[] = [
  readRawVf,
  readBoardLink,
  readTathamId,
  readPySol,
  readShootMe,
  readPosition,
];

const OWN_READERS: Reader[] = [readOwnRecord, readOwnLayouts, readCodedDeal];

const FORMATS =
  "board links, Tatham's Mines IDs, Minesweeper positions, MBF boards, AVF and RAWVF replays, " +
  'PySol and ShootMe deals, and our own layouts, records and deal codes';

type Input = string | Blob | ArrayBuffer | ArrayBufferView;

function checkSize(size: number): void {
  if (size > MAX_SIZE) throw new GameError('limit', 'This is over 5 MB, too large to import.');
}

async function bytesOf(input: Exclude<Input, string>): Promise<Uint8Array> {
  const size = (input as Blob)?.size ?? (input as ArrayBuffer)?.byteLength;
  if (typeof size !== 'number') throw importError('Pass text, bytes or a file to import.');
  checkSize(size);
  try {
    return new Uint8Array(await new Blob([input as BlobPart]).arrayBuffer());
  } catch {
    throw importError('The file could not be read. It may be a folder, or have been moved.');
  }
}

/** By the first byte of a byte-order mark. Node has no `FileReader` to look it up. */
const MARKED: Record<number, string> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

/** Whatever another program allows, what we give must open here. */
async function checked(found: ImportedGame, signal?: AbortSignal): Promise<ImportedGame> {
  if (found.attributes.layout) await createGame(RULES[found.game], found.attributes, { signal });
  return found;
}

async function readText(given: string, signal?: AbortSignal): Promise<ImportedGame> {
  const text = visibleText(given);
  if (!text.trim()) throw importError('There is nothing to import.');
  if (isBinary(text)) {
    throw importError(
      'This is binary data. The only binary formats that can be imported are AVF and MBF, ' +
        'and they must come as a file, not as pasted text.',
    );
  }
  for (const read of FOREIGN_READERS) {
    const found = await read(text, signal);
    if (found) return checked(found, signal);
  }
  for (const read of OWN_READERS) {
    const found = await read(text, signal);
    if (found) return found;
  }
  throw importError(`This is in no format that can be imported. Those are ${FORMATS}.`);
}

/** Reads a board, a deal or a replay, whichever program wrote it. Rejects with a `GameError`. */
export async function importGame(
  input: Input,
  { signal }: { signal?: AbortSignal } = {},
): Promise<ImportedGame> {
  if (typeof input === 'string') {
    checkSize(input.length);
    return readText(input, signal);
  }
  const bytes = await bytesOf(input);
  const encoding = MARKED[bytes[0]];
  // An MBF file can pass for the start of an AVF file, but not the other way round.
  if (!encoding && isMbf(bytes)) return checked(readMbf(bytes), signal);
  if (!encoding && isAvf(bytes)) return readAvf(bytes, signal);
  return readText(new TextDecoder(encoding).decode(bytes), signal);
}
