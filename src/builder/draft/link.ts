// A draft as the fragment of a link, which no server sees.

import { otherGames } from '../output/page.js';
import { EMPTY_DRAFT, sheetKey, sheetOf, type Change, type Draft } from './draft.js';
import { readDraft, writeDraft } from './reading.js';

const PREFIX = '#draft=';
const MAX_FRAGMENT = 200_000;
const MAX_BYTES = 1_000_000;

export const isDraftLink = (text: string): boolean => text.includes(PREFIX);

/** Stops at the limit, since a short link can unpack to gigabytes. */
async function pipe(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > MAX_BYTES) throw new RangeError();
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}

/** A link holds the sheets of the page in hand and the brand, and nothing about the author's site. */
export async function writeFragment(draft: Draft): Promise<string> {
  const { want, game, styles } = draft;
  const onPage = [game, ...otherGames(draft)].map((each) => ({ ...draft, game: each }));
  const sheets = Object.fromEntries(onPage.map((each) => [sheetKey(each), sheetOf(each)]));
  const bytes = new TextEncoder().encode(
    writeDraft({ ...EMPTY_DRAFT, want, game, sheets, styles }),
  );
  const tooLarge = new Error('This draft is too large for a link. Save its levels as a file.');
  if (bytes.length > MAX_BYTES) throw tooLarge;
  const packed = await pipe(bytes, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (fragment.length > MAX_FRAGMENT) throw tooLarge;
  return fragment;
}

/** Rejects with a message for the author. */
export async function readLink(link: string): Promise<Draft> {
  const fragment = link.slice(link.indexOf(PREFIX)).trim();
  try {
    if (fragment.length > MAX_FRAGMENT) throw new RangeError();
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const packed = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const bytes = await pipe(packed, new DecompressionStream('deflate'));
    return readDraft(new TextDecoder().decode(bytes));
  } catch (cause) {
    const fault =
      cause instanceof RangeError
        ? 'This link holds too much to open.'
        : 'This link is damaged or cut short. Ask for it again.';
    throw new Error(`${fault} Your own draft is as you left it.`, { cause });
  }
}

/**
 * Takes what a link holds, and keeps the author's other sheets. The place of the script is never
 * taken from a link, which could otherwise put a stranger's script in the snippet.
 */
export const takeShared =
  (shared: Draft): Change =>
  (own) => ({
    ...own,
    want: shared.want,
    game: shared.game,
    sheets: { ...own.sheets, ...shared.sheets, [sheetKey(shared)]: sheetOf(shared) },
    styles: shared.styles,
  });
