import { GameError } from '../engine/errors.js';
import { MAX_TEXT } from '../engine/limits.js';

const TIMEOUT_SECONDS = 15;

/** Windows saves "Unicode" text as UTF-16, which shows in its byte-order mark or its zero bytes. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0xff || second === 0) encoding = 'utf-16le';
  if (first === 0xfe || first === 0) encoding = 'utf-16be';
  return new TextDecoder(encoding).decode(bytes);
}

/** Stops at the limit, whatever length the server claims. */
async function readBytes(response: Response): Promise<Uint8Array> {
  const bytes = new Uint8Array(MAX_TEXT);
  const reader = response.body?.getReader();
  let length = 0;
  for (;;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return bytes.subarray(0, length);
    if (length + chunk.length > MAX_TEXT) throw new GameError('limit', 'The file is over 1 MB.');
    bytes.set(chunk, length);
    length += chunk.length;
  }
}

/** Fetches the text of an author's `src`. */
export async function fetchLevelFile(address: string, signal: AbortSignal): Promise<string> {
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  const timer = setTimeout(giveUp, TIMEOUT_SECONDS * 1000);
  signal.addEventListener('abort', giveUp);
  try {
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok) throw new GameError('network', `The server answered ${response.status}.`);
    const text = decode(await readBytes(response));
    if (text.trimStart().startsWith('<')) {
      throw new GameError('network', 'This is a web page. Use the address of a plain text file.');
    }
    return text;
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError(
      'network',
      request.signal.aborted
        ? `The file did not arrive within ${TIMEOUT_SECONDS} seconds.`
        : 'The request failed or was blocked. A file on another site must allow it by CORS.',
    );
  } finally {
    clearTimeout(timer);
    giveUp();
  }
}
