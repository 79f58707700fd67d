import { GameError } from '../engine/errors.js';
import { MAX_TEXT } from '../engine/limits.js';

const TIMEOUT_SECONDS = 15;
const BOARD_LINK = /[?&]b=\d+&|#\d+x\d+(:|%3a)/i;

/** Stops at the limit, whatever length the server claims. */
async function readBody(response: Response): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let length = 0; length <= MAX_TEXT;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Blob(chunks);
    chunks.push(chunk);
    length += chunk.length;
  }
  throw new GameError('limit', 'The file is over 1 MB.');
}

/** Unlike `text()`, a `FileReader` honours the byte-order mark of what Windows calls "Unicode". */
function decode(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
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
    const text = await decode(await readBody(response));
    if (text.trimStart().startsWith('<')) {
      throw new GameError('network', 'This is a web page. Use the address of a plain text file.');
    }
    return text;
  } catch (error) {
    if (BOARD_LINK.test(address)) {
      const problem = 'This is a link to a board, not to a level file. The builder can import it.';
      throw new GameError('layout', problem);
    }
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
