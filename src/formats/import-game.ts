import { createGame } from '../engine/create.js';
import { GameError } from '../engine/errors.js';
import { isBinary, visibleText } from '../engine/text.js';
import { FORMATS, type GameTag } from './games.js';
import { readOwnLayouts, readOwnRecord } from './own.js';
import { importError, type ImportedGame, type Reader } from './reader.js';

const MAX_SIZE = 5_000_000;

/** Those with the surest signs come first. */
const FOREIGN_READERS: Reader[] = [
  ...FORMATS.flatMap(({ readers = [] }) => readers),
  ...FORMATS.flatMap(({ likelyReaders = [] }) => likelyReaders),
];

const OWN_READERS: Reader[] = [
  readOwnRecord,
  readOwnLayouts,
  ...FORMATS.flatMap(({ codeReaders = [] }) => codeReaders),
];

const NAMES = `${FORMATS.flatMap(({ names }) => names).join(', ')}, and our own layouts and records`;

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
  if (found.attributes.layout && !found.attributes.replay)
    await createGame(FORMATS.find(({ tag }) => tag === found.game)!.rules, found.attributes, {
      signal,
    });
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
  throw importError(`This is in no format that can be imported. Those are ${NAMES}.`);
}

async function readInput(input: Input, signal?: AbortSignal): Promise<ImportedGame> {
  if (typeof input === 'string') {
    checkSize(input.length);
    return readText(input, signal);
  }
  const bytes = await bytesOf(input);
  const encoding = MARKED[bytes[0]];
  for (const { readBytes } of encoding ? [] : FORMATS) {
    const found = await readBytes?.(bytes, signal);
    if (found) return checked(found, signal);
  }
  return readText(new TextDecoder(encoding).decode(bytes), signal);
}

/** Reads a board, a deal or a replay, whichever program wrote it. Rejects with a `GameError`. */
export const importGame = (
  input: Input,
  { signal }: { signal?: AbortSignal } = {},
): Promise<ImportedGame<GameTag>> => readInput(input, signal) as Promise<ImportedGame<GameTag>>;
